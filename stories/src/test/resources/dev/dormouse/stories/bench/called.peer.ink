// Plain ink cannot sleep, so each flow waits at a choice while the host polls `ready`.
VAR called = -1
-> DONE

=== guard(id) ===
+ [wake] The guard comes running.
- -> DONE

=== function ready(id) ===
~ return called == id
