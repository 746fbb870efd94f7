VAR fire = 0
-> errand ->
Home.
-> END
=== errand ===
~ temp limit = 2
~ INTERRUPT_WHEN(fire > limit, -> flee)
~ SLEEP_FOR(100)
Never.
->->
=== flee ===
->-> outside("field")
=== outside(where) ===
In the {where}.
->->
// set: fire = 2
// set: fire = 3
// expect: In the field.
// expect: Home.
