EXTERNAL roll(sides)
{roll(6)}  // expect: 6
=== function roll(sides) ===
~ return sides
