// Every pick gives a line, and a variable changes in every tick, so each client gets 20 patches a second.
VAR beat = 0
VAR picks = 0
- (again)
~ SLEEP_FOR(0.01)
~ beat++
-> again

=== player ===
#@player
+ [Ring the bell]
+ [Knock at the door]
+ [Wait by the window]
-
~ picks++
{PLAYER()} makes a noise in the night, and that makes {picks} so far.
-> player
