package shop;

@org.springframework.boot.autoconfigure.SpringBootApplication
public class Shop {
  @org.springframework.beans.factory.annotation.Value("${tax}")
  private int tax;

  public int gross(int net) {
    return net + tax;
  }
}
