# title: Quill's Comet
// A mystery for one to four players. Alone: dormouse play stories/ink/comet.ink
// Together: dormouse serve stories/ink/comet.ink
// The murderer differs from one game to the next, so reading this gives little away.

INCLUDE dormouse.ink
INCLUDE comet/house.ink
INCLUDE comet/residents.ink
INCLUDE comet/rumours.ink
INCLUDE comet/guest.ink
INCLUDE comet/interview.ink
INCLUDE comet/endings.ink

#@countdown
VAR inspector_in = 0
#@shown
LIST evidence = Scene, Stairs
VAR culprit = ()
VAR accused = ()
VAR accuser = ""
VAR caught = false

~ culprit = LIST_RANDOM((Hugo, Miriam, Pike))
~ SPAWN(-> vera)
~ SPAWN(-> tansy)
~ SPAWN(-> hugo)
~ SPAWN(-> miriam)
~ SPAWN(-> pike)
Sir Ambrose Quill has discovered a comet, and has asked some people up to his observatory to watch him photograph it. He is locked in the dome. The rest of you are snowed in.
~ SLEEP_FOR(40)
"LAMPS!" bellows Sir Ambrose from overhead. He pulls a switch, and the whole house goes black for the exposure.
~ dark = true
~ SLEEP_FOR(7)
Somewhere in the dark, a door opens. Later, it shuts.
~ SLEEP_FOR(8)
~ dark = false
The lamps come up. Everyone is just where they were, and looking as though they had never moved.
~ SLEEP_FOR(10)
- (scream) A tray goes down the dome stairs, step by step. Then Tansy screams.
~ SET(heard, Tansy, Footsteps)
~ SLEEP_FOR(6)
Sir Ambrose is dead. The telephone says that the inspector is following the snow plough, and will be nine minutes. After that, he will arrest the maid, since he always does.
~ inspector_in = NOW() + 540
~ DIVERT_WHEN(accused, -> verdict)
~ SLEEP_UNTIL(NOW() >= inspector_in - 60)
Headlamps are crawling up the last bend. If you mean to name anyone, the gong is in the hall.
~ SLEEP_UNTIL(NOW() >= inspector_in)
-> verdict
