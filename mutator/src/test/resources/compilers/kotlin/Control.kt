sealed interface Shape

class Dot : Shape

class Box : Shape

fun use(a: Int) {}

fun onEnum(size: Size, maybe: Size?, a: Int) {
  when (size) {
    Size.SMALL -> use(a)
    Size.LARGE -> use(-a)
  }
  when (maybe) {
    Size.SMALL -> use(a)
    else -> use(-a)
  }
}

fun onString(text: String, a: Int) {
  when (text) {
    "a" -> use(a)
    "b" -> use(-a)
    "c" -> use(a + a)
  }
}

fun onType(shape: Shape, a: Int) {
  when (shape) {
    is Dot -> use(a)
    is Box -> use(-a)
  }
}

fun ranges(a: Int, b: Int, c: Long, range: IntRange) {
  for (i in a until b) {
    use(i)
  }
  for (i in a..b) {
    if (i == a) {
      continue
    }
    use(i)
  }
  for (i in b downTo a) {
    use(i)
  }
  for (i in a..b step 7) {
    use(i)
  }
  for (i in 3..7) {
    use(i)
  }
  for (i in b downTo 0) {
    use(i)
  }
  for (i in c..c + c) {
    use(a)
  }
  for (i in range) {
    use(i)
  }
  for (i in a until b - a) use(i)
}

fun elements(list: List<Int>, numbers: IntArray, text: String) {
  for (each in list) {
    use(each)
  }
  for (each in numbers) {
    use(each)
  }
  for (each in text) {
    use(each.code)
  }
  for (i in list.indices) {
    use(i)
  }
  for (i in numbers.indices.reversed()) {
    use(i)
  }
  for ((i, each) in list.withIndex()) {
    use(i + each)
  }
  for ((i, each) in numbers.withIndex()) {
    use(i + each)
  }
}

fun nearMisses(a: Int, b: Int, list: List<Int>) {
  var i = a
  while (i < b) {
    use(i)
    i++
  }
  var j = a
  while (j < b) j++
  val rest = list.iterator()
  while (rest.hasNext()) {
    use(rest.next())
  }
}

fun arrays(a: Int, more: Array<String>): List<Any> {
  val listed = intArrayOf(a, 7)
  val sized = IntArray(9)
  sized[3] = a
  return listOf(listed, *more)
}

fun cleanUp(a: Int, reader: java.io.Reader): Int {
  try {
    reader.use { it.reset() }
    if (a == 7) {
      return a
    }
  } finally {
    use(a * a)
  }
  return -a
}
