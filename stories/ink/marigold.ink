// For two to four players: dormouse serve stories/ink/marigold.ink --translation stories/ink/marigold.fr.po
// No job aboard can be done alone, and there are three minutes for three of them.
INCLUDE dormouse.ink
# title: The Marigold

#@countdown
#@priority 10
VAR ridge_in = 0
#@shown
LIST envelope = (torn), patched
#@shown
LIST burner = (cold), roaring
#@shown
LIST ballast = (full), dropped
#@shown
LIST piano = (aboard), overboard
#@shown
VAR on_the_lifeline = ""
#@shown
VAR at_the_pump = ""

// Only whoever reads the manual can learn this.
LIST fuel_tap = red, green, brass
VAR awake = 0
VAR over = false
VAR at_the_bow = ""
VAR at_the_stern = ""
VAR at_the_piano = ""

The night mail Marigold is four hours out of Aldermouth, with nine hundred letters and a piano.
~ fuel_tap = LIST_RANDOM(LIST_ALL(fuel_tap))
~ SLEEP_UNTIL(awake >= 2)
~ SLEEP_UNTIL_OR(awake >= PLAYERS(), 15)
Lightning. The burner goes out with a cough, and overhead a great deal of silk tears. By the next flash you see the Widow's Comb, dead ahead and higher than you are.
"Patch her, light her, lighten her," calls the captain, who cannot leave the wheel. "In any order. You have three minutes."
~ ridge_in = NOW() + 180
~ SLEEP_UNTIL(jobs_done() == 3 or NOW() >= ridge_in - 30)
{jobs_done() < 3:
    You can make out single trees now. One of them has an owl in it.
}
~ SLEEP_UNTIL(jobs_done() == 3 or NOW() >= ridge_in)
~ over = true
~ ridge_in = 0
{jobs_done():
- 3: -> over_the_top
- 2: -> the_snowfield
- else: -> the_trees
}

=== function jobs_done() ===
~ return (envelope == patched) + (burner == roaring) + (ballast == dropped)

=== crew ===
#@player
~ DIVERT_WHEN(over, -> stand_down)
~ ON_STOP(-> let_go)
You are {PLAYER()}, off watch, and almost asleep on the mailbags.
+ [Sit up. Was that thunder?]
-
~ awake++
{
- PLAYERS() < 2: The other hammocks are empty, and an airship takes at least two. Invite someone aboard.
- awake < 2: Nobody else is stirring yet.
}
~ SLEEP_UNTIL(ridge_in > 0)
-> deck

=== stand_down ===
-> DONE

// Also called when a player leaves the room, so that nobody is left hanging from an empty rope.
=== function let_go() ===
~ release(on_the_lifeline)
~ release(at_the_pump)
~ release(at_the_bow)
~ release(at_the_stern)
~ release(at_the_piano)

=== function release(ref holder) ===
{holder == PLAYER():
    ~ holder = ""
}

// Each job sends its hands back here once it is done, whoever finished it.
=== deck ===
~ DISARM(-> deck)
~ let_go()
+ {envelope == torn} [Go up to the torn envelope] -> rigging
+ {burner == cold} [Go aft to the burner] -> engine_room
+ {burner == cold} [Go to the chart room] -> chart_room
+ {ballast == full} [Go down to the ballast] -> keel
+ {piano == aboard} [Consider the piano] -> hold

=== rigging ===
~ DIVERT_WHEN(envelope == patched, -> deck)
The tear is twenty feet up the outside. There is a needle, a roll of silk, and a lifeline whose cleat has gone with the lightning.
- (foot)
~ let_go()
+ {on_the_lifeline == ""} [Hold the lifeline] -> belay
+ {on_the_lifeline != ""} [Climb out with the needle] -> climb
+ [Back to the deck] -> deck

= belay
~ on_the_lifeline = PLAYER()
"I have the lifeline!" shouts {PLAYER()}. "Somebody climb!" #@to everyone
+ [Let go] -> foot

= climb
You go up the netting with the needle in your teeth, and begin on the largest stitches of your life.
~ SLEEP_UNTIL_OR(on_the_lifeline == "", 8)
{not TIMED_OUT():
    The lifeline runs loose. {PLAYER()} comes down the netting a good deal faster than intended. #@to everyone
    -> foot
}
~ envelope = patched
The whistling overhead stops. {PLAYER()} has sewn her up, with {on_the_lifeline} for an anchor. #@to everyone
-> deck

=== chart_room ===
~ DIVERT_WHEN(burner == roaring, -> deck)
The Engineer's Companion lies open on the floor. "To relight: one hand works the pump while another opens the {fuel_tap} tap. On no account open the others."
+ [Shout it down the speaking tube]
    The speaking tube crackles with the voice of {PLAYER()}: "The {fuel_tap} tap! The {fuel_tap} one!" #@to everyone
+ [Back to the deck]
- -> deck

=== engine_room ===
~ DIVERT_WHEN(burner == roaring, -> deck)
The burner has three taps, none of them labelled. Its pump is on the far side of the room, well out of reach.
- (floor)
~ let_go()
+ {at_the_pump == ""} [Work the pump] -> pump
+ {at_the_pump != ""} [Open the red tap] -> tap(red)
+ {at_the_pump != ""} [Open the green tap] -> tap(green)
+ {at_the_pump != ""} [Open the brass tap] -> tap(brass)
+ [Back to the deck] -> deck

= pump
~ at_the_pump = PLAYER()
A wheezing starts up aft. {PLAYER()} is at the pump, and needs someone at the taps. #@to everyone
+ [Stop pumping] -> floor

= tap(colour)
{colour == fuel_tap:
    ~ burner = roaring
    The burner catches with a thump. {PLAYER()} and {at_the_pump} have one eyebrow left between them. #@to everyone
    -> deck
}
~ ridge_in = MAX(ridge_in - 40, NOW() + 1)
{PLAYER()} opens the {colour} tap, and hot air howls out of the roof. The ridge is suddenly much closer. #@to everyone
-> floor

=== keel ===
~ DIVERT_WHEN(ballast == dropped, -> deck)
Two tons of water, and a lever at each end of the ship. Both must be down at once, and the springs are fierce.
- (catwalk)
~ let_go()
+ {at_the_bow == ""} [Haul on the bow lever] -> haul(at_the_bow, at_the_stern, "bow")
+ {at_the_stern == ""} [Haul on the stern lever] -> haul(at_the_stern, at_the_bow, "stern")
+ [Back to the deck] -> deck

= haul(ref own, ref other, where)
{other != "":
    ~ ballast = dropped
    {PLAYER()} throws the second lever. Somewhere below, a sheep has a very bad night. #@to everyone
    -> deck
}
~ own = PLAYER()
"The {where} lever is down!" gasps {PLAYER()}. "The other one, quick!" #@to everyone
~ SLEEP_FOR(10)
The spring tears the lever out of your hands.
-> catwalk

=== hold ===
~ DIVERT_WHEN(piano == overboard, -> deck)
A concert grand, addressed to a Miss Pell. It would buy you a minute, and it would take two to shift.
+ [Put your shoulder to it]
+ [Leave it be] -> deck
-
{at_the_piano != "":
    ~ piano = overboard
    ~ ridge_in += 60
    The piano leaves by the cargo door. Much later there is a chord. #@to everyone
    -> deck
}
~ at_the_piano = PLAYER()
"Give me a hand with this piano!" calls {PLAYER()}. #@to everyone
~ SLEEP_FOR(10)
It does not budge.
-> deck

=== over_the_top ===
The deck presses up against your feet. The Widow's Comb slides under the keel, close enough to sweep the snow from it, and beyond it the sky is full of stars.
"Tea, I think," says the captain.
{piano == aboard: The mail is on time. Miss Pell plays for you all.|The mail is on time. Nobody mentions a piano.}
-> END

=== the_snowfield ===
She very nearly does it. The keel touches just below the crest, and the Marigold lies down in the snow like a tired cow.
You are all alive, and you deliver nine hundred letters on foot.
-> END

=== the_trees ===
The Marigold meets the forest at the pace of a brisk trot, and stays there. It is two days before anyone brings a ladder.
The owl moves in.
-> END
