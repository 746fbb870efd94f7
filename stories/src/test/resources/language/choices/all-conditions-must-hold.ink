VAR coins = 2
* {coins > 1} {coins < 3} Pay  // choice: Pay
* {coins > 1} {coins > 2} Tip
* {not coins} Beg
* {coins}
  [Count]                      // choice: Count
