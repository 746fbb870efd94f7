VAR open = 0
~ SPAWN(-> elsewhere)
+ {open} [First]
+ {CHOICE_COUNT() == 1} [Second]
+ [Last]
- -> END
=== elsewhere ===
-> END
// choice: Last
// set: open = 1
// choice: First
// choice: Second
// choice: Last
