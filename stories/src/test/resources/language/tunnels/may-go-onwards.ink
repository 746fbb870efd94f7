-> bridge ->
Across.
=== bridge ===
It breaks.     // expect: It breaks.
->-> river(2)
=== river(depth) ===
{depth} deep.  // expect: 2 deep.
-> END
