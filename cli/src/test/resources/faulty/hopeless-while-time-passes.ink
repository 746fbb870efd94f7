VAR rescued = false
~ SPAWN(-> waves)
~ SLEEP_UNTIL(rescued)  // expect: C0801 in 0 inputs
-> END
=== waves
~ SLEEP_FOR(10)
-> waves
