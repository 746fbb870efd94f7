~ temp place = -> two
~ SPAWN_WITH2(place, "a", "b")
~ SPAWN_WITH2(-> two, "c", "d")
~ SPAWN_WITH3(-> three, 1, 2, 3)
Main first.  // expect: Main first.
=== two(x, y) ===
{x}{y}       // expect two: ab
-> DONE      // expect two#2: cd
=== three(x, y, z) ===
{x}{y}{z}    // expect three: 123
-> DONE
