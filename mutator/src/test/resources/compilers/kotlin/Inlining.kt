inline fun twice(a: Int, action: (Int) -> Unit) {
  if (a != 7) {
    action(a + a)
  }
}

fun ownInline(a: Int) {
  twice(a) {
    use(it - a)
  }
}

fun libraryInline(list: List<Int>, a: Int): List<Int> {
  val kept = list.filter { it != a }
  repeat(a) {
    use(it)
  }
  a.let { use(it * it) }
  return kept
}

fun objectInline(list: List<Int>): List<Int> {
  return list.sortedBy { -it }
}

fun lambdas(a: Int) {
  val value: (Int) -> Int = { it + a }
  val action: (Int) -> Unit = { use(it) }
  val reference: (Int) -> Unit = ::use
  val task = Runnable { use(a) }
}
