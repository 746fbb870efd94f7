-> hub
=== hub
+ {TURNS() < 3} [Dawdle] -> hub
* [Ask] -> hub  // expect: R0101 in 3 inputs
