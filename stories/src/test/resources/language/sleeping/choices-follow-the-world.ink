VAR open = false
~ SPAWN(-> keeper)
* {open} [Enter]
* {not open} [Knock]
=== keeper ===
~ SLEEP_FOR(1)
~ open = true
-> DONE
// choice: Knock
// tick: 1
// choice: Enter
