VAR bell = 0
~ INTERRUPT_WHEN(CHANGED(bell), -> ring)
~ SLEEP_FOR(100)
-> END
=== ring ===
In.
~ SLEEP_FOR(1)
Out.
->->
// set: bell = 1
// expect: In.
// set: bell = 2
// tick: 1
// expect: Out.
// expect: In.
// tick: 1
// expect: Out.
