~ SPAWN(-> ringer)
~ SLEEP_UNTIL(CHANGED(bell))
Heard.
-> END
=== ringer ===
~ SLEEP_FOR(1)
-> bell
=== bell ===
-> DONE
// tick: 1
// expect: Heard.
