VAR coins = 3
-> pay(coins)
=== pay(ref purse) ===
~ purse--
{coins} left.  // expect: 2 left.
-> END
