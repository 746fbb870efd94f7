~ SPAWN(-> guest)
~ SPAWN(-> guest)
=== guest ===
#@local
VAR marked = 0
~ marked++
{guest} {marked}  // expect guest: 1 1
-> DONE           // expect guest#2: 2 1
