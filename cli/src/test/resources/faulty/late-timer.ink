VAR fuel = 1
~ SPAWN(-> lamp)
- (room)
+ [Read] {6 / fuel} -> room  // expect: R0202 in 2 inputs
+ [Sleep] -> END
=== lamp
~ SLEEP_FOR(2.5)
~ SLEEP_UNTIL(NOW() > 40)
~ fuel = 0
-> DONE
