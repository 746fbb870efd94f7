// A hundred flows start in each tick, and finish two ticks later.
VAR done = 0
-> DONE

=== dispatcher(count) ===
- (top)
~ SPAWN_WITH(-> errand, count)
~ count--
{count % 100 == 0:
  ~ SLEEP_FOR(0)
}
{count > 0: -> top}
-> DONE

=== errand(id) ===
~ SLEEP_UNTIL_OR(done == -id, 0)
~ done++
-> DONE
