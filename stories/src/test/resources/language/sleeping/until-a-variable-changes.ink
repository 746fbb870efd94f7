VAR alarm = false
~ SPAWN_WITH(-> guard, "north")
The vault is dark.       // expect: The vault is dark.
* [Break the case]
                         // choice: Break the case
                         // pick: 1
  ~ alarm = true
=== guard(post) ===
~ SLEEP_UNTIL(alarm)
The {post} guard comes.  // expect guard: The north guard comes.
-> DONE
