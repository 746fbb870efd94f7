// Mrs Pell, the boy at the door, the kettle and the cat.

LIST toddy = (Cold), Boiling, Mixed, Drunk

VAR pell_in = Taproom
VAR wick_in = Away
VAR knocking = false
VAR wick_warm = false
VAR ink_spilt = false

=== landlady ===
~ SLEEP_UNTIL(minute >= 8 and not knocking)
{lantern != Hook:
    Mrs Pell: I have the casks to count, when a certain person has done with the lantern. #@to Taproom
}
~ SLEEP_UNTIL(lantern == Hook or minute >= 16)
{lantern == Hook:
    -> count_casks ->
}
~ pell_in = Kitchen
~ SLEEP_UNTIL(boat >= Landed)
{boat == Wrecked:
    Mrs Pell goes down the passage at a run, with every blanket in the house.
}
-> DONE

= count_casks
~ lantern = Pell
~ pell_in = Cellar
Mrs Pell takes the lantern down to the cellar to count the casks. #@to Taproom, Kitchen
~ SLEEP_UNTIL(minute >= 26 or lantern != Pell)
{lantern == Pell:
    ~ lantern = Hook
    Mrs Pell hangs the lantern back on its hook, and goes to bank the range. #@to Taproom
}
->->

=== boy ===
~ SLEEP_UNTIL(minute >= 3)
Someone is hammering on the front door, rather low down.
~ knocking = true
~ SLEEP_UNTIL_OR(not knocking or minute >= 7, 25)
{knocking:
    ~ knocking = false
    Mrs Pell: I shall get it, then, shall I?
}
A boy of ten falls in, wet to the neck from the causeway. He has a message, but his teeth are chattering too hard to let it out. Mrs Pell steers him to the kitchen. #@to Taproom
A soaked boy is steered in and stood against the range, shaking too hard to speak. #@to Kitchen
~ wick_in = Kitchen
~ SLEEP_UNTIL(wick_warm or minute >= 17)
A small voice from the kitchen finds its full size. #@to {outside(Kitchen)}
Wick: DOCTOR! It's Annie Marsh at Saltcote! The baby's coming and it's the wrong way round!
~ known += Birth
-> DONE

=== kettle ===
~ temp put_on = minute
~ SLEEP_UNTIL_OR(minute >= put_on + 2, 12)
The kettle begins to sing. #@to Kitchen
In the kitchen, the kettle begins to sing. #@to {outside(Kitchen)}
~ toddy = Boiling
-> DONE

=== cat ===
~ SLEEP_UNTIL(minute >= 2)
Bishop, the cat, gets up on Mr Sable's table and sits down beside the inkwell. #@to Taproom
// He likes an audience.
~ SLEEP_UNTIL((minute >= 11 and here == Taproom and sable_in == Taproom) or sable_is != Watching)
{sable_is == Watching:
    Bishop looks you in the eye, and pushes the inkwell into Mr Sable's lap.
    ~ ink_spilt = true
}
~ SLEEP_UNTIL(sable_is == Snoring)
Bishop climbs on to Mr Sable's chest, to see that he stays down. #@to {sable_in}
-> DONE
