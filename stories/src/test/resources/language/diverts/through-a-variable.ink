VAR way = -> north
~ way = -> south
{way == -> south} {way != -> north}  // expect: true true
-> way(3)
=== north(miles) ===
-> END
=== south(miles) ===
South {miles}.                       // expect: South 3.
-> END
