package shop;

class Vouchers {
  static int worth() {
    return 5;
  }
}
