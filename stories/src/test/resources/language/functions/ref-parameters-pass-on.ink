VAR coins = 1
~ temp apples = 10
~ twice(coins)
~ twice(apples)
{coins} {apples}  // expect: 3 12
=== function twice(ref n) ===
~ bump(n)
~ bump(n)
=== function bump(ref n) ===
~ n++
