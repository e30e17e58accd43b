@file:JvmMultifileClass
@file:JvmName("Whole")

fun inPart(a: Int): Int {
  return hidden(a) // return value became 0
}

private fun hidden(a: Int): Int {
  return -a // unary - dropped; return value became 0
}
