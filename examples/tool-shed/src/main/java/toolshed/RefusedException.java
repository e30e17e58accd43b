package toolshed;

/** A request that the shed's rules do not allow. */
public class RefusedException extends RuntimeException {
  public RefusedException(String reason) {
    super(reason);
  }
}
