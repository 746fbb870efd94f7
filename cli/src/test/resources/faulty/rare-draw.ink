* [Roll]
- {100 / (RANDOM(1, 40) - 1)}  // expect: R0202 in 1 input
-> END
