// Each flow waits for a value of its own.
VAR called = -1
-> DONE

=== guard(id) ===
~ SLEEP_UNTIL(ready(id))
The guard comes running.
-> DONE

=== function ready(id) ===
~ return called == id
