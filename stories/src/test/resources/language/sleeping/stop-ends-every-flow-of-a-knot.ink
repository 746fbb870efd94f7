~ SPAWN(-> bell)
~ SPAWN(-> bell)
~ SLEEP_FOR(1.5)
~ STOP(-> bell)
Silence.
=== bell ===
~ SLEEP_FOR(1)
Dong.
-> bell
// tick: 1
// expect bell: Dong.
// expect bell#2: Dong.
// tick: 0.5
// expect: Silence.
// tick: 5
