VAR screams = 0
~ INTERRUPT_WHEN(CHANGED(screams), -> startled)
~ SLEEP_FOR(10)
Done at {NOW()}.
-> END
=== startled ===
Startled at {NOW()}.
->->
// tick: 3
// set: screams = 1
// expect: Startled at 3.
// set: screams = 2
// expect: Startled at 3.
// tick: 6
// tick: 1
// expect: Done at 10.
