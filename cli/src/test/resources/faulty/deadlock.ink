VAR bowed = false
VAR curtsied = false
~ SPAWN(-> lady)
* [Bow]
  ~ bowed = true
* [Stand]
- ~ SLEEP_UNTIL(curtsied)  // expect: C0801 in 1 input
-> END
=== lady
~ SLEEP_UNTIL(bowed)  // expect: C0801 in 1 input
~ curtsied = true
-> DONE
