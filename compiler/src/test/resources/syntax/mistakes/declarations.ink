VAR
VAR gold
VAR gold coins = 1
VAR half = 0,5
VAR total = 1 + 2
VAR title = "Sir {name}"
VAR town.gold = 1
CONST START = gold
LIST moods = calm, very cross
LIST doors = (open, shut
EXTERNAL beep
EXTERNAL boop(a) now
===
Nameless.
=== the hall ===
Two words.
=== yard =
One sign.
= gate =
Signs.
=== function add(a, b ===
~ return a + b
=== function swap(ref) ===
~ return
=== shop(5) ===
Shop.
=== empty ===
=== last ===
INCLUDE late.ink
