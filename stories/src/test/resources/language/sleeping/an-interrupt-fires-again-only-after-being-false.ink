VAR heat = 5
~ INTERRUPT_WHEN(heat > 3, -> sweat)
~ SLEEP_UNTIL(heat == 99)
Never.
-> END
=== sweat ===
Sweating.
->->
// expect: Sweating.
// set: heat = 6
// set: heat = 0
// set: heat = 7
// expect: Sweating.
