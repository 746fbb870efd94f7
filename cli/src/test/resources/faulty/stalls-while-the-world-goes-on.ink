VAR rung = false
~ SPAWN(-> gulls)
* [Ring]
  ~ rung = true
* [Stand]
- ~ SLEEP_FOR(1)
~ SLEEP_UNTIL(rung)  // expect: C0803 in 2 inputs
-> END
=== gulls
~ SLEEP_FOR(10)
-> gulls
