package shop;

@lombok.Value
@lombok.Builder
public class Item {
  @lombok.NonNull String name;
  int net;

  public int gross() {
    return getNet() + java.util.ServiceLoader.load(Tax.class).findFirst().orElseThrow().on(net);
  }

  public boolean isDear() {
    return getNet() > 100;
  }
}
