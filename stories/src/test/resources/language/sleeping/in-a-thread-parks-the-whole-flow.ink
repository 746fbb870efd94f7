<- slow
Then main.
=== slow ===
~ SLEEP_FOR(1)
Thread first.
-> DONE
// tick: 1
// expect: Thread first.
// expect: Then main.
