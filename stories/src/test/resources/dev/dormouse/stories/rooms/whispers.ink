// Each line is numbered between § signs. The story itself works out who may hear it, without channels.
VAR said = 0
VAR seats = 0
#@secret
VAR talking = true
#@table
VAR where = ""
#@table
VAR heard = false
#@local
VAR me = 0
~ SPAWN(-> cook)
-> DONE

=== guest ===
#@player
~ seats++
~ me = seats
~ ON_STOP(-> farewell)
Seat {me}
- (top)
+ [Kitchen]
  ~ go("Kitchen")
+ [Hall]
  ~ go("Hall")
+ [Speak in the hall]
  §{to("Hall", 0)}§ #@to Hall
+ [Whisper in the kitchen]
  §{to("Kitchen", me)}§ #@to Kitchen #@others
+ [Think]
  ~ said++
  ~ SET(heard, said * 100 + me, true)
  §{said}§
- -> top

=== cook ===
~ SPEAK_TO("Kitchen")
~ SLEEP_FOR(0.7)
{not talking: -> DONE}
§{to("Kitchen", 0)}§
-> cook

=== function go(place) ===
~ LISTEN(place)
~ SET(where, me, place)

=== function farewell ===
~ SET(where, me, "")
§{to("Hall", me)}§ #@to Hall #@others

=== function to(place, except) ===
~ said++
~ note(place, except, seats)
~ return said

=== function note(place, except, seat) ===
{seat > 0:
  ~ SET(heard, said * 100 + seat, seat != except and GET(where, seat) == place)
  ~ note(place, except, seat - 1)
}
