// Plain ink cannot sleep, so each flow waits at a choice.
VAR alarm = false
-> DONE

=== guard(id) ===
+ [wake] The guard comes running.
- -> DONE
