class Nulls {
  lateinit var name: String
  private lateinit var secret: String

  fun parameter(text: String) {
    println(text)
  }

  fun asserted(text: String?, any: Any?): Int {
    val cast = any as String
    val platform: String = System.getProperty(cast)
    return text!!.length + platform.length
  }

  fun late(): Int {
    return name.length + secret.length
  }

  fun written(text: String?): Int {
    if (text == null) {
      throw NullPointerException("text")
    }
    return text.length
  }

  fun safe(text: String?, other: Int): Int {
    return text?.length ?: other
  }

  fun assertion(a: Int, b: Int) {
    assert(a == b)
    require(a != 7)
  }
}
