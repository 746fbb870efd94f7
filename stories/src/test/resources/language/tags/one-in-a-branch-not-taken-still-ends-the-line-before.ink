VAR angry = false
{greet()} she says.
// expect: Evening,
// expect: she says.
{nod()} she adds.
// expect: Sit down, she adds.
=== function greet() ===
Evening,
{angry: #shout}
~ return
=== function nod() ===
Sit down,
{angry: #shout}
