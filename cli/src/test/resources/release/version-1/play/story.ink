VAR bell = false
~ SPAWN(-> first)
~ SPAWN(-> second)
-> DONE

=== first ===
* [Knock] The first flow knocks.
- -> END

=== second ===
* {bell} [Answer the bell] The second flow answers.
- -> END
