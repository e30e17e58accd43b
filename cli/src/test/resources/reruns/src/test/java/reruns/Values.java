package reruns;

class Values {
  static int low() {
    return 5;
  }
}
