suspend fun fetch(a: Int): Int {
  return a + a
}

suspend fun steps(a: Int, text: String): Int {
  val first = fetch(a)
  if (first == a) {
    use(fetch(first - a))
  }
  return first * text.length
}

suspend fun tail(a: Int) {
  use(a)
  pause()
}

suspend fun pause() {}

fun block(a: Int): suspend (Int) -> Unit {
  return {
    use(fetch(it) / a)
    pause()
  }
}

open class Service {
  var label = 7

  open suspend fun load(a: Int): Int {
    label = fetch(a)
    return label - a
  }
}
