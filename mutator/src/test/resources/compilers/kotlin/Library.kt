import java.util.concurrent.locks.Lock
import kotlin.concurrent.withLock

fun preconditions(a: Int, open: Boolean, text: String?, list: List<Int>) {
  require(open) // open became !open
  check(a < 3 && open) { // 3 became 2; < became <=; < became >=; && became ||; open became !open
    "closed" // "closed" became ""
  }
  requireNotNull(text)
  require(list.isNotEmpty()) // isNotEmpty() became !isNotEmpty()
  if (!list.contains(a)) { // !contains() became contains()
    throw IllegalArgumentException(text.toString())
  }
}

fun emptiness(a: Int, list: List<Int>, text: String, maybe: String?, numbers: IntArray) {
  if (text.isEmpty() || text.isNotBlank()) { // isEmpty() became !isEmpty(); || became &&; isNotBlank() became !isNotBlank()
    use(a) // call to use() removed
  }
  if (maybe.isNullOrEmpty()) { // isNullOrEmpty() became !isNullOrEmpty()
    use(a) // call to use() removed
  }
  if (numbers.isNotEmpty()) { // isNotEmpty() became !isNotEmpty()
    use(a) // call to use() removed
  }
  println(text.isNotEmpty()) // call to println() removed
  println(text.takeIf { a != 7 }) // 7 became 8; != became ==; call to println() removed
  println(!list.isEmpty()) // !isEmpty() became isEmpty(); call to println() removed
  println(text.length > 0) // > became >=; > became <=; 0 became 1; call to println() removed
}

fun locking(lock: Lock, maybe: Lock?, a: Int) {
  lock.withLock {
    use(a) // call to use() removed
  }
  maybe?.unlock() // != null became == null; call to unlock() removed
  lock.lock() // call to lock() removed
  try {
    use(a) // call to use() removed
  } finally {
    lock.unlock() // call to unlock() removed
  }
}

class Constants {
  companion object {
    val FIRST = 7 // 7 became 8
    const val SECOND = 9
  }
}

class Counter {
  var total = 7L // 7 became 8; assignment to total removed

  fun count(a: Int): Runnable {
    total++ // + became -; assignment to total removed
    var captured = a
    return Runnable { captured = a * a } // * became /; return value became null
  }
}
