class Nulls {
  lateinit var name: String
  private lateinit var secret: String

  fun parameter(text: String) {
    println(text) // call to println() removed
  }

  fun asserted(text: String?, any: Any?): Int {
    val cast = any as String
    val platform: String = System.getProperty(cast)
    return text!!.length + platform.length // + became -; return value became 0
  }

  fun late(): Int {
    return name.length + secret.length // + became -; return value became 0
  }

  fun written(text: String?): Int {
    if (text == null) { // == null became != null
      throw NullPointerException("text") // "text" became ""
    }
    return text.length // return value became 0
  }

  fun safe(text: String?, other: Int): Int {
    return text?.length ?: other // != null became == null; return value became 0
  }

  fun assertion(a: Int, b: Int) {
    assert(a == b) // == became !=
    require(a != 7) // 7 became 8; != became ==
  }
}
