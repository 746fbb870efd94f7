VAR steps = 0
-> DONE

=== guard(id) ===
- (top)
~ SLEEP_FOR(0)
~ steps++
Guard {id} walks on.
-> top
