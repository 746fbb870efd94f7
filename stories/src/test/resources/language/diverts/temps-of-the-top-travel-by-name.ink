~ temp coins = 3
-> lane
=== lane ===
-> shop
=== shop ===
{coins} coins.  // expect: 3 coins.
-> END
