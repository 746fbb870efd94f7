VAR bell = 0
~ INTERRUPT_WHEN(bell > 0, -> first)
~ INTERRUPT_WHEN(bell > 0, -> never)
~ INTERRUPT_WHEN(bell > 0, -> second)
~ DISARM(-> never)
~ SLEEP_UNTIL(bell > 0)
Awake.
-> END
=== first ===
First.
->->
=== second ===
Second.
->->
=== never ===
Never.
->->
// set: bell = 1
// expect: First.
// expect: Second.
// expect: Awake.
