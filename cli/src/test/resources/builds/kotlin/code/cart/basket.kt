package shop

data class Basket(val prices: List<Int>) {
    fun total(): Int = prices.filter { it > 0 }.sum()

    fun postage(): Int = if (total() >= 50) 0 else 4
}
