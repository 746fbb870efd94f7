VAR alarm = false
~ SPAWN(-> guard)
The vault is dark.
* [Break the case] Glass everywhere.
  ~ alarm = true
- -> DONE
=== guard ===
~ SLEEP_UNTIL(alarm)
The guard comes running.
-> DONE
