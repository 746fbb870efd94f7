VAR knocks = 0
VAR open = false
~ INTERRUPT_WHEN(CHANGED(knocks), -> answer)
+ [Read]
+ {open} [Go out]
- Later.
-> END
=== answer ===
Someone knocks.
+ [Open the door]
  ~ open = true
- ->->
// choice: Read
// set: knocks = 1
// expect: Someone knocks.
// choice: Open the door
// pick: 1
// choice: Read
// choice: Go out
// pick: 2
// expect: Later.
