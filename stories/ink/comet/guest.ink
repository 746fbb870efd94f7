// A player. Each hears only the room that they are in, so a party does well to split up and compare notes.

#@local
VAR notes = ()
#@local
VAR talking_to = ()

=== guest ===
#@player
~ ON_STOP(-> end_talk)
~ DIVERT_WHEN(verdict, -> summoned)
~ DIVERT_WHEN(dark, -> blackout)
~ INTERRUPT_WHEN(plate == AtTheRange and here == Kitchen, -> red_handed)
You are {PLAYER()}, and you came for the dinner. The others in the house are Hugo, the nephew; Miriam, a rival astronomer; Colonel Pike; Vera, who cooks; and Tansy, who does the grates and the mathematics.
-> enter(Hall)

=== summoned ===
-> DONE

=== blackout ===
~ end_talk()
~ SLEEP_UNTIL(not dark)
~ DIVERT_WHEN(scream, -> roam)
-> roam

=== enter(room) ===
#@local
{here:
    {PLAYER()} leaves for {named(room)}. #@to {here} #@others
}
~ here = room
~ LISTEN(room)
{PLAYER()} comes in. #@to {here} #@others
{room:
- Hall: {The hall has a gong, a stuffed bear, and the stairs to the dome.|The hall.}
- Library: {The library has nine thousand books, eleven of them by Sir Ambrose.|The library.}
- Kitchen: {The kitchen range is roaring. It would burn anything.|The kitchen.}
- Conservatory: {The conservatory is all ferns, with the snow pressing its face to the glass.|The conservatory.}
- Dome: {The slit is open to the stars. Sir Ambrose sits at the eyepiece, and a brass counterweight lies where it has no business to be.|The dome.}
}
~ temp people = GET(present, room)
{people: {roll_call(people)} {LIST_COUNT(people) > 1:are|is} here.}
-> roam

=== roam ===
#@local
~ end_talk()
+ {can_talk(Vera)} [Talk to Vera] -> interview(Vera)
+ {can_talk(Tansy)} [Talk to Tansy] -> interview(Tansy)
+ {can_talk(Hugo)} [Talk to Hugo] -> interview(Hugo)
+ {can_talk(Miriam)} [Talk to Miriam] -> interview(Miriam)
+ {can_talk(Pike)} [Talk to Pike] -> interview(Pike)
* {here == Dome} [Examine the body]
    {culprit == Pike: There is a plug of burnt tobacco on the floor behind him, still warm. Sir Ambrose did not smoke.|He was struck from behind, on the left side, by somebody swinging left-handed.}
    ~ evidence += Scene
* {here == Dome} [Examine the camera]
    The plate has gone, and with it the only proof of whose comet this is. Whoever took it held it by the glass, with bare fingers. If they heard that, they might be worried enough to do something.
    ~ notes += Fingerprints
* {here == Conservatory} {notes ? Fingerprints} {plate == Hidden} [Search the ferns]
    The plate is in the big fern, wrapped in a napkin. It cannot say who put it there, but somebody will be back for it. You leave it as bait.
+ {here == Hall} {inspector_in > 0} [Sound the gong, and name the murderer] -> accuse
+ {here != Hall} [Go to the hall] -> enter(Hall)
+ {here != Library} {here != Dome} [Go to the library] -> enter(Library)
+ {here != Kitchen} {here != Dome} [Go to the kitchen] -> enter(Kitchen)
+ {here != Conservatory} {here != Dome} [Go to the conservatory] -> enter(Conservatory)
+ {here == Hall} {scream} [Climb to the dome] -> enter(Dome)
- -> roam

=== red_handed ===
{culprit} has the door of the range open, and something flat in a napkin.
~ CHOOSE_WITHIN(8)
+ {plate == AtTheRange} [Seize that wrist]
    ~ caught = true
    ~ accuser = PLAYER()
    ~ accused = culprit
    -> DONE
+ ->
    The door clangs shut.
    ->->

=== accuse ===
You pick up the beater. There will be no second try.
+ [It was Hugo]
    ~ accused = Hugo
+ [It was Miriam]
    ~ accused = Miriam
+ [It was Pike]
    ~ accused = Pike
+ [It was Vera]
    ~ accused = Vera
+ [Put the beater down] -> roam
-
~ accuser = PLAYER()
-> DONE
