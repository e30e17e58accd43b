suspend fun fetch(a: Int): Int {
  return a + a // + became -; return value became null
}

suspend fun steps(a: Int, text: String): Int {
  val first = fetch(a)
  if (first == a) { // == became !=
    use(fetch(first - a)) // - became +; call to use() removed
  }
  return first * text.length // * became /; return value became null
}

suspend fun tail(a: Int) {
  use(a) // call to use() removed
  pause()
}

suspend fun pause() {}

fun block(a: Int): suspend (Int) -> Unit {
  return { // return value became null
    use(fetch(it) / a) // / became *; call to use() removed
    pause()
  }
}

fun neverSuspends(a: Int): suspend () -> Unit {
  return { use(a) } // return value became null; call to use() removed
}

suspend inline fun inlined(a: Int) {
  use(fetch(a) % a) // % became *; call to use() removed
}

open class Service {
  var label = 7 // 7 became 8; assignment to label removed

  open suspend fun load(a: Int): Int {
    label = fetch(a) // assignment to label removed
    return label - a // - became +; return value became null
  }
}
