<- stall("fish")
<- stall("bread")
* [Go home] -> END
=== stall(goods) ===
A {goods} stall.
+ [Buy {goods}]
  You buy {goods}.
  -> END
// expect: A fish stall.
// expect: A bread stall.
// choice: Buy fish
// choice: Buy bread
// choice: Go home
// pick: 2
// expect: You buy bread.
