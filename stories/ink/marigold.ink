// For two to four players: dormouse serve stories/ink/marigold.ink
// No job aboard can be done alone, and there are three minutes for three of them.
INCLUDE dormouse.ink
# title: The Marigold

#@countdown
#@priority 10
VAR ridge_in = 0
LIST envelope = (torn), patched
LIST burner = (cold), roaring
LIST ballast = (full), dropped
LIST piano = (aboard), overboard
VAR on_the_lifeline = ""
VAR at_the_pump = ""

// Only whoever reads the manual can learn this.
#@secret
VAR fuel_tap = ""

// These are no secrets, but the players have no use for them.
#@secret
VAR awake = 0
#@secret
VAR over = false
#@secret
VAR news = ""
#@secret
VAR bow_lever = false
#@secret
VAR stern_lever = false
#@secret
VAR shoulders = 0

The night mail Marigold is four hours out of Aldermouth, with nine hundred letters and a piano.
~ fuel_tap = "{~red|green|brass}"
~ SPAWN(-> speaking_tube)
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
~ on_the_lifeline = ""
~ at_the_pump = ""
~ SLEEP_UNTIL(news == "")
{jobs_done():
- 3: -> over_the_top
- 2: -> the_snowfield
- else: -> the_trees
}

=== function jobs_done() ===
~ return (envelope == patched) + (burner == roaring) + (ballast == dropped)

=== function flying() ===
~ return ridge_in > 0

// A player's lines are that player's alone, so news goes through a flow that belongs to nobody.
=== function announce(text) ===
~ news = "{news} {text}"

=== speaking_tube ===
~ SLEEP_UNTIL(news != "")
{news}
~ news = ""
-> speaking_tube

=== crew ===
#@player
You are {PLAYER()}, off watch, and almost asleep on the mailbags.
+ {not over} [Sit up. Was that thunder?]
+ -> DONE
-
~ awake++
{
- PLAYERS() < 2: The other hammocks are empty, and an airship takes at least two. Invite someone aboard.
- awake < 2: Nobody else is stirring yet.
}
~ SLEEP_UNTIL(flying() or over)
-> deck

=== deck ===
+ {flying() and envelope == torn} [Go up to the torn envelope] -> rigging
+ {flying() and burner == cold} [Go aft to the burner] -> engine_room
+ {flying() and burner == cold} [Go to the chart room] -> chart_room
+ {flying() and ballast == full} [Go down to the ballast] -> keel
+ {flying() and piano == aboard} [Consider the piano] -> hold
+ -> DONE

=== rigging ===
The tear is twenty feet up the outside. There is a needle, a roll of silk, and a lifeline whose cleat has gone with the lightning.
- (foot)
+ {flying() and envelope == torn and on_the_lifeline == ""} [Hold the lifeline] -> belay
+ {flying() and envelope == torn and on_the_lifeline != ""} [Climb out with the needle] -> climb
+ {flying() and envelope == torn} [Back to the deck] -> deck
+ -> deck

= belay
~ on_the_lifeline = PLAYER()
~ announce("\"I have the lifeline!\" shouts {PLAYER()}. \"Somebody climb!\"")
+ {flying() and envelope == torn} [Let go]
    ~ on_the_lifeline = ""
    -> foot
+ ->
    ~ on_the_lifeline = ""
    -> deck

= climb
You go up the netting with the needle in your teeth, and begin on the largest stitches of your life.
~ SLEEP_UNTIL_OR(on_the_lifeline == "", 8)
{
- over or envelope == patched:
    -> deck
- on_the_lifeline == "":
    ~ announce("The lifeline runs loose. {PLAYER()} comes down the netting a good deal faster than intended.")
    -> foot
}
~ envelope = patched
~ announce("The whistling overhead stops. {PLAYER()} has sewn her up, with {on_the_lifeline} for an anchor.")
-> deck

=== chart_room ===
The Engineer's Companion lies open on the floor. "To relight: one hand works the pump while another opens the {fuel_tap} tap. On no account open the others."
+ {flying() and burner == cold} [Shout it down the speaking tube]
    ~ announce("The speaking tube crackles with the voice of {PLAYER()}: \"The {fuel_tap} tap! The {fuel_tap} one!\"")
+ {flying() and burner == cold} [Back to the deck]
+ ->
- -> deck

=== engine_room ===
The burner has three taps, none of them labelled. Its pump is on the far side of the room, well out of reach.
- (floor)
+ {flying() and burner == cold and at_the_pump == ""} [Work the pump] -> pump
+ {can_light()} [Open the red tap] -> tap("red")
+ {can_light()} [Open the green tap] -> tap("green")
+ {can_light()} [Open the brass tap] -> tap("brass")
+ {flying() and burner == cold} [Back to the deck] -> deck
+ -> deck

= pump
~ at_the_pump = PLAYER()
~ announce("A wheezing starts up aft. {PLAYER()} is at the pump, and needs someone at the taps.")
+ {flying() and burner == cold} [Stop pumping]
    ~ at_the_pump = ""
    -> floor
+ ->
    ~ at_the_pump = ""
    -> deck

= tap(colour)
{colour == fuel_tap:
    ~ burner = roaring
    ~ announce("The burner catches with a thump. {PLAYER()} and {at_the_pump} have one eyebrow left between them.")
    -> deck
}
~ ridge_in = MAX(ridge_in - 40, NOW() + 1)
~ announce("{PLAYER()} opens the {colour} tap, and hot air howls out of the roof. The ridge is suddenly much closer.")
-> floor

=== function can_light() ===
~ return flying() and burner == cold and at_the_pump != ""

=== keel ===
Two tons of water, and a lever at each end of the ship. Both must be down at once, and the springs are fierce.
- (catwalk)
+ {flying() and ballast == full} [Haul on the bow lever] -> haul(bow_lever, stern_lever, "bow")
+ {flying() and ballast == full} [Haul on the stern lever] -> haul(stern_lever, bow_lever, "stern")
+ {flying() and ballast == full} [Back to the deck] -> deck
+ -> deck

= haul(ref own, ref other, where)
{other:
    ~ ballast = dropped
    ~ announce("{PLAYER()} throws the second lever. Somewhere below, a sheep has a very bad night.")
    -> deck
}
~ own = true
~ announce("\"The {where} lever is down!\" gasps {PLAYER()}. \"The other one, quick!\"")
~ SLEEP_UNTIL_OR(ballast == dropped or over, 10)
~ own = false
{ballast == dropped or over: -> deck}
The spring tears the lever out of your hands.
-> catwalk

=== hold ===
A concert grand, addressed to a Miss Pell. It would buy you a minute, and it would take two to shift.
+ {flying() and piano == aboard} [Put your shoulder to it]
+ {flying() and piano == aboard} [Leave it be] -> deck
+ -> deck
-
{shoulders > 0:
    ~ piano = overboard
    ~ ridge_in += 60
    ~ announce("The piano leaves by the cargo door. Much later there is a chord.")
    -> deck
}
~ shoulders++
~ announce("\"Give me a hand with this piano!\" calls {PLAYER()}.")
~ SLEEP_UNTIL_OR(piano == overboard or over, 10)
~ shoulders--
{piano == aboard and not over: It does not budge.}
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
