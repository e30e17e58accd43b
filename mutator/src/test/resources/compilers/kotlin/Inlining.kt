inline fun twice(a: Int, action: (Int) -> Unit) {
  if (a != 7) { // 7 became 8; != became ==
    action(a + a) // + became -; call to invoke() removed
  }
}

fun ownInline(a: Int) {
  twice(a) {
    use(it - a) // - became +; call to use() removed
  }
}

fun libraryInline(list: List<Int>, a: Int): List<Int> {
  val kept = list.filter { it != a } // != became ==
  repeat(a) {
    use(it) // call to use() removed
  }
  a.let { use(it * it) } // * became /; call to use() removed
  return kept // return value became an empty List
}

fun objectInline(list: List<Int>): List<Int> {
  return list.sortedBy { -it } // unary - dropped; return value became an empty List
}

inline fun later(crossinline action: () -> Unit): Runnable {
  return Runnable { action() } // call to invoke() removed; return value became null
}

fun copiedLambda(a: Int, list: List<Int>) {
  later {
    list.forEach { use(it / a) } // / became *; call to use() removed
    twice(a * a) {} // * became /
  }
}

fun calledTwice(list: List<Int>, a: Int) {
  use(list.minBy { it % a }) // % became *; call to use() removed
}

fun lambdas(a: Int) {
  val value: (Int) -> Int = { it + a } // + became -; return value became 0
  val action: (Int) -> Unit = { use(it) } // call to use() removed
  val reference: (Int) -> Unit = ::use
  val task = Runnable { use(a) } // call to use() removed
}
