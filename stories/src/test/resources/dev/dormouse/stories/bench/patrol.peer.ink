// Plain ink cannot sleep, so the host picks a choice to give a flow its turn.
VAR steps = 0
-> DONE

=== guard(id) ===
- (top)
+ [go]
-
~ steps++
Guard {id} walks on.
-> top
