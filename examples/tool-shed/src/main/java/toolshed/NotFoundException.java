package toolshed;

public class NotFoundException extends RuntimeException {
  public NotFoundException(String what, long id) {
    super("There is no " + what + " " + id);
  }
}
