#@local
VAR steps = 10
VAR total = 0
~ steps = 99
~ SPAWN(-> walker)
~ SPAWN(-> walker)
=== walker ===
~ steps++
~ total++
{steps} {total}  // expect walker: 11 1
-> DONE          // expect walker#2: 11 2
