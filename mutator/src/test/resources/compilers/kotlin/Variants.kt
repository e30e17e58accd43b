fun lastIndices(list: List<Int>, text: String, c: Long) {
  for (i in list.indices.reversed()) {
    use(i) // call to use() removed
  }
  for (i in text.indices.reversed()) {
    use(i) // call to use() removed
  }
  for (i in c until c * c) { // * became /
    use(list.size) // call to use() removed
  }
  use(list.hashCode() + -1) // -1 became 0; + became -; call to use() removed
}

fun keptAnswers(maybe: String?, list: List<Int>?, text: String): Boolean {
  val none = maybe.isNullOrBlank()
  println(list.isNullOrEmpty()) // call to println() removed
  println(maybe == null || maybe.length == 0) // == null became != null; || became &&; == became !=; 0 became 1; call to println() removed
  println(!text.isBlank()) // !isBlank() became isBlank(); call to println() removed
  return none // return value became false; return value became true
}

fun choosesItsMessage(a: Int, open: Boolean) {
  require(open) { // open became !open
    if (a == 7) "seven" else "other" // 7 became 8; == became !=; "seven" became ""; "other" became ""
  }
}

fun shorts(a: Short): ShortArray {
  return shortArrayOf(a, a, a, a, a, a, a) // return value became null
}
