sealed interface Shape

class Dot : Shape

class Box : Shape

fun use(a: Int) {}

fun onEnum(size: Size, maybe: Size?, a: Int) {
  when (size) {
    Size.SMALL -> use(a) // call to use() removed
    Size.LARGE -> use(-a) // unary - dropped; call to use() removed
  }
  when (maybe) {
    Size.SMALL -> use(a) // == became !=; call to use() removed
    else -> use(-a) // unary - dropped; call to use() removed
  }
}

fun onString(text: String, a: Int) {
  when (text) { // case "a" sent to default; case "b" sent to default; case "c" sent to default
    "a" -> use(a) // call to use() removed
    "b" -> use(-a) // unary - dropped; call to use() removed
    "c" -> use(a + a) // + became -; call to use() removed
  }
}

fun onType(shape: Shape, a: Int) {
  when (shape) {
    is Dot -> use(a) // instanceof became !instanceof; call to use() removed
    is Box -> use(-a) // instanceof became !instanceof; unary - dropped; call to use() removed
  }
}

fun ranges(a: Int, b: Int, c: Long, range: IntRange) {
  for (i in a until b) {
    use(i) // call to use() removed
  }
  for (i in a..b) {
    if (i == a) { // == became !=
      continue
    }
    use(i) // call to use() removed
  }
  for (i in b downTo a) {
    use(i) // call to use() removed
  }
  for (i in a..b step 7) {
    use(i) // call to use() removed
  }
  for (i in 3..7) { // 3 became 4; 8 became 7
    use(i) // call to use() removed
  }
  for (i in b downTo 0) { // -1 became 0
    use(i) // call to use() removed
  }
  for (i in c..c + c) { // + became -
    use(a) // call to use() removed
  }
  for (i in range) {
    use(i) // call to use() removed
  }
  for (i in a until b - a) use(i) // - became +; call to use() removed
}

fun steps(progression: IntProgression, numbers: IntArray, c: Char, a: Int): IntArray {
  for (i in progression) {
    use(i) // call to use() removed
  }
  for (i in numbers.indices step a) { // 0 became 1
    use(i) // call to use() removed
  }
  for (each in c..c) {
    use(a) // call to use() removed
  }
  return IntArray(a) { // return value became null
    it * it // * became /
  }
}

fun elements(list: List<Int>, numbers: IntArray, text: String) {
  for (each in list) {
    use(each) // call to use() removed
  }
  for (each in numbers) {
    use(each) // call to use() removed
  }
  for (each in text) {
    use(each.code) // call to use() removed
  }
  for (i in list.indices) { // 0 became 1
    use(i) // call to use() removed
  }
  for (i in numbers.indices.reversed()) {
    use(i) // call to use() removed
  }
  for ((i, each) in list.withIndex()) {
    use(i + each) // + became -; call to use() removed
  }
  for ((i, each) in numbers.withIndex()) {
    use(i + each) // + became -; call to use() removed
  }
}

fun nearMisses(a: Int, b: Int, list: List<Int>) {
  var i = a
  while (i < b) { // < became <=; < became >=
    use(i) // call to use() removed
    i++ // ++ became --
  }
  var j = a
  while (j < b) j++ // < became <=; < became >=; ++ became --
  val rest = list.iterator()
  while (rest.hasNext()) { // hasNext() became !hasNext()
    use(rest.next()) // call to use() removed
  }
}

fun arrays(a: Int, more: Array<String>): List<Any> {
  val listed = intArrayOf(a, 7) // 7 became 8
  val sized = IntArray(9) // 9 became 10
  sized[3] = a // 3 became 4
  return listOf(listed, *more) // return value became an empty List
}

fun cleanUp(a: Int, reader: java.io.Reader): Int {
  try {
    reader.use { it.reset() } // call to reset() removed
    if (a == 7) { // 7 became 8; == became !=
      return a // return value became 0
    }
  } finally {
    use(a * a) // * became /; call to use() removed
  }
  return -a // unary - dropped; return value became 0
}

enum class Tone { LOW, MIDDLE, HIGH }

fun someCases(tone: Tone?, text: String?, a: Int) {
  when (tone) { // case HIGH sent to default; case LOW sent to default; case null sent to default
    Tone.HIGH -> use(a) // call to use() removed
    Tone.LOW -> use(-a) // unary - dropped; call to use() removed
    null -> use(a * a) // * became /; call to use() removed
    else -> use(a + a) // + became -; call to use() removed
  }
  when (text) { // case "Aa", "BB" sent to default; case "c" sent to default; case "d" sent to default
    "Aa", "BB" -> use(a) // call to use() removed
    "c" -> use(-a) // unary - dropped; call to use() removed
    "d" -> use(a * a) // * became /; call to use() removed
  }
}
