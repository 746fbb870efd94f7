VAR noise = 0
~ SPAWN(-> dog)
* [Cough]
  ~ noise++
- -> END
=== dog
~ SLEEP_UNTIL(noise > 1)  // expect: C0801 in 1 input
-> DONE
