// Saves inside threads and tunnels, and a fallback that counts its knot again when it is taken.
LIST Bag = (rope), lamp, (key)
VAR next = -> hub.back
~ Bag -= (rope, key)
-> hub

=== hub ===
~ temp round = TURNS()
<- aside(round)
<- short
After the threads, {LIST_ALL(Bag)}, {RANDOM(1, 1000)}, {~a|b|c|d}.
-> passage(round + 1) ->
* [Wait] -> next
* (left) [Left] Left {TURNS_SINCE(-> hub)}.
- (back) Back {back}, {left}, {TURNS_SINCE(-> left)}.
- - (deeper) Deeper.
- (last) Last.
~ Bag += lamp
~ Bag += rope
{back < 3: -> hub}
<- idle
Nothing is left.
-> DONE

= short
Short {LIST_RANDOM(Bag)}.
-> DONE

=== aside(n) ===
Aside {n}.
-> passage(n) ->
+ [Aside {n}] Chosen {n}. -> hub.back

=== passage(depth) ===
In {depth}.
{depth < 2: -> passage(depth + 1) ->}
Out {depth}.
->->

=== idle ===
* -> 
  Idle {idle}.
  -> END
