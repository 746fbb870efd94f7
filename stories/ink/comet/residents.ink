// Five people, each a flow with a round to keep. What they do in a room is the storylet that fits best.
// Each suspect has two of three habits: a stick, tobacco, a left hand. So it takes two clues to tell them apart.

#@local
VAR me = ()

=== vera ===
-> begin(Vera) ->
- (round) -> stay(Kitchen, 190) -> stay(Library, 60) -> stay(Hall, 50) -> round

=== tansy ===
-> begin(Tansy) ->
- (round) -> stay(Hall, 140) -> stay(Conservatory, 170) -> stay(Kitchen, 80) -> round

=== hugo ===
-> begin(Hugo) ->
- (round) -> stay(Library, 130) -> stay(Kitchen, 50) -> stay(Hall, 70) -> round

=== miriam ===
-> begin(Miriam) ->
- (round) -> stay(Conservatory, 110) -> stay(Library, 80) -> stay(Dome, 50) -> stay(Kitchen, 60) -> round

=== pike ===
-> begin(Pike) ->
- (round) -> stay(Library, 100) -> stay(Hall, 80) -> stay(Conservatory, 50) -> stay(Kitchen, 60) -> round

=== begin(who) ===
~ me = who
~ INTERRUPT_WHEN(scream, -> startled)
{me == culprit:
    ~ INTERRUPT_WHEN(GET(heard, me) ^ (Footsteps, Fingerprints), -> panic)
}
->->

=== stay(room, seconds) ===
~ temp until = NOW() + seconds
-> walk(room) ->
- (potter)
~ SLEEP_UNTIL_OR(NOW() >= until, RANDOM(12, 24))
{not TIMED_OUT():->->}
~ CHOOSE_BEST()
<- gossip
<- habits
+ ->
- -> potter

// The threads come back here, and so stay inside the tunnel.
= again
-> potter

=== walk(room) ===
~ SLEEP_UNTIL(GET(partner, me) == "" and not dark)
~ move(room)
->->

=== function move(room) ===
{room == here:
    ~ return
}
{here:
    {me} goes off towards {named(room)}.
    ~ SET(present, here, GET(present, here) - me)
}
~ here = room
~ SPEAK_TO(room)
~ SET(present, room, GET(present, room) + me)
{NOW() > 0: {me} comes in.}

=== function others() ===
~ return GET(present, here) - me

=== function is_free(who) ===
~ return me == who and not dark and GET(partner, me) == ""

=== habits ===
+ {is_free(Hugo)} [Hugo]
    {&Hugo lights one cigarette from the end of the last.|Hugo adds up some figures on his right cuff, and does not care for the total.|Hugo bounds up two steps and down again, for something to do.}
+ {is_free(Miriam)} [Miriam]
    {&Miriam crosses the room on a borrowed stick, abusing the ice that turned her ankle.|Miriam makes a note, her left hand hooked round the top of the page.|Miriam opens a window, and says that somebody has been smoking in here.}
+ {is_free(Pike)} [Pike]
    {&Pike knocks out his pipe and at once refills it.|Pike points his stick at the snow, and says that he has seen worse at the Khyber.|Pike massages his right hand. He says it is the only one that he has any use of.}
+ {is_free(Vera)} [Vera]
    {&Vera counts the spoons.|Vera says that no good ever came of looking up.|Vera puts something on to boil, on principle.}
* {is_free(Tansy)} {not scream} [Tansy]
    Tansy is on the bottom stair with a cocoa tray, checking Sir Ambrose's arithmetic.
+ {is_free(Tansy)} {scream} [Tansy]
    {&Tansy is folding a duster smaller and smaller.|Tansy looks at the ceiling, and then quickly at the floor.}
- -> stay.again

=== startled ===
{me:
- Vera: Vera drops a colander, and runs.
- Tansy: Tansy comes down backwards, with both hands over her mouth.
- Hugo: "That's not Uncle's scream," says Hugo.
- Miriam: "What has he done to that girl now?" says Miriam.
- Pike: Pike reaches for a revolver that he has not carried since 1902.
}
~ temp was_in = here
~ SET(partner, me, "")
~ move(Hall)
~ SLEEP_FOR(RANDOM(20, 40))
-> walk(was_in) ->
->->

// The murderer took the photographic plate, and hid it. Once there is talk, it has to go.
=== panic ===
~ DISARM(-> panic)
~ SLEEP_FOR(8)
-> walk(Conservatory) ->
~ SLEEP_FOR(12)
{me} takes a sudden interest in the big fern, and stands with one arm in it up to the elbow.
~ plate = Carried
~ SLEEP_FOR(8)
-> walk(Kitchen) ->
~ SLEEP_FOR(10)
~ plate = AtTheRange
~ SLEEP_FOR(10)
~ plate = Burnt
Something cracks inside the range, with a bright green flame.
A sharp chemical smell drifts through the house. #@to {LIST_INVERT(here)}
->->
