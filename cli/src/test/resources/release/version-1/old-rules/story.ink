VAR open = true
VAR rule = -> is_open
VAR other = -> slam
VAR rings = 0
VAR stamp = 0
~ SPAWN(-> bell)
- (hall)
~ temp t = 0
+ {rule()} [Enter]
  You go in while open is {open}.
+ {next(t) == 1} [Count]
  You count to {t}.
+ [Slam the door]
  ~ other()
- Inside.
+ {rule()} [Leave] -> hall
+ [Stay] -> hall

=== bell ===
- (again)
~ temp due = NOW() + 0.1
~ SLEEP_UNTIL(NOW() >= due)
~ rings++
~ stamp = NOW() - 604800
Ring {rings} at {stamp}.
{rings == 3:
  ~ open = false
}
-> again

=== function is_open ===
~ return open

=== function slam ===
~ open = false

=== function next(ref n) ===
~ n++
~ return n
