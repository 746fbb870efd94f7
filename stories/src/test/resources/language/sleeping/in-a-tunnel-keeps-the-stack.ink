#@host
VAR tide = 0
~ temp name = "Ada"
-> until(tide, 2) ->
{name} sails.
=== until(ref level, mark) ===
~ SLEEP_UNTIL(at_least(level, mark))
->->
=== function at_least(a, b) ===
~ return a >= b
// set: tide = 1
// set: tide = 2
// expect: Ada sails.
