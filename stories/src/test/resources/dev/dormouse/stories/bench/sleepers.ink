// Every flow waits for the same thing.
VAR alarm = false
-> DONE

=== guard(id) ===
~ SLEEP_UNTIL(alarm)
The guard comes running.
-> DONE
