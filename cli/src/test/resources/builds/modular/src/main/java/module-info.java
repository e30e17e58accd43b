module shop {
  requires static lombok;

  uses shop.Tax;

  provides shop.Tax with shop.FlatTax;
}
