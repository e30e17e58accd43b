data class Point(val a: Int, var b: String?) {
  override fun toString(): String {
    return "point" // return value became ""
  }
}

@JvmInline value class Metres(val value: Int) {
  fun twice(): Int {
    return value + value // + became -; return value became 0
  }
}

enum class Size(val weight: Int) {
  SMALL(7), // 7 became 8
  LARGE(9) // 9 became 10
}

object Single {
  var count = 7 // 7 became 8; assignment to count removed
}

interface Named {
  fun length(a: Int): Int {
    return a * a // * became /; return value became 0
  }
}

class Plain : Named

class Delegating(other: Named) : Named by other

class Properties(var plain: Int) {
  var custom: Int = 7 // 7 became 8; assignment to custom removed
    get() = field + plain // + became -; return value became 0
    set(value) {
      field = value - plain // - became +; assignment to custom removed
    }

  val cached by lazy { plain * plain } // * became /; return value became 0
  var delegated: Int by kotlin.properties.Delegates.notNull()

  @get:JvmName("other") val renamed = plain

  fun count() {
    plain++ // + became -; assignment to plain removed
  }

  fun nearMissOfGetter(): Int {
    return plain // return value became 0
  }

  companion object {
    private var shared = 0

    @JvmStatic
    fun share(a: Int) {
      shared = a
    }
  }
}

open class Defaults(val a: Int, val b: Int = a + 7) { // 7 became 8; + became -
  @JvmOverloads
  fun sum(c: Int, d: Int = c * c, e: Boolean = true): Int { // * became /; true became false
    return c - d // - became +; return value became 0
  }

  open fun overridable(c: Int = a): Int {
    return c // return value became 0
  }

  fun calls(): Int {
    return sum(0) + sum(a, e = false) + Defaults(a).overridable() // 0 became 1; false became true; + became -; + became -; return value became 0
  }

  fun nearMiss(mask: Int, c: Int): Int {
    return if (mask and 2 != 0) a else c // 2 became 3; & became |; condition negated; 0 became 1; return value became 0
  }
}
