package shop;

public interface Tax {
  int on(int net);
}
