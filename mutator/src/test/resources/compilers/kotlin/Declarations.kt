data class Point(val a: Int, var b: String?) {
  override fun toString(): String {
    return "point"
  }
}

@JvmInline value class Metres(val value: Int) {
  fun twice(): Int {
    return value + value
  }
}

enum class Size(val weight: Int) {
  SMALL(7),
  LARGE(9)
}

object Single {
  var count = 7
}

interface Named {
  fun length(a: Int): Int {
    return a * a
  }
}

class Plain : Named

class Delegating(other: Named) : Named by other

class Properties(var plain: Int) {
  var custom: Int = 7
    get() = field + plain
    set(value) {
      field = value - plain
    }

  val cached by lazy { plain * plain }
  var delegated: Int by kotlin.properties.Delegates.notNull()

  fun twice(): Int {
    return plain
  }

  companion object {
    private var shared = 7

    @JvmStatic
    fun share(a: Int) {
      shared = a
    }
  }
}

open class Defaults(val a: Int, val b: Int = a + 7) {
  @JvmOverloads
  fun sum(c: Int, d: Int = c * c, e: Boolean = true): Int {
    return c - d
  }

  open fun overridable(c: Int = a): Int {
    return c
  }

  fun calls(): Int {
    return sum(0) + sum(a, e = false) + Defaults(a).overridable()
  }

  fun nearMiss(mask: Int, c: Int): Int {
    return if (mask and 2 != 0) a else c
  }
}
