// Each pick prints how many picks this player has made, and how many the whole room has.
VAR total = 0
-> DONE

=== player ===
#@player
~ temp mine = 0
- (again)
+ [Count]
-
~ mine++
~ total++
first {mine} {total}
-> again
