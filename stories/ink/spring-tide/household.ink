// Mrs Pell, the boy at the door, the kettle and the cat.

LIST toddy = (Cold), Boiling, Mixed, Drunk

VAR pell_in = Taproom
VAR wick_in = Away
VAR knocking = false
VAR wick_warm = false
VAR ink_spilt = false

=== landlady ===
~ SLEEP_UNTIL(minute >= 8 and not knocking)
{lantern != Hook and here == Taproom:
    Mrs Pell: I have the casks to count, when a certain person has done with the lantern.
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
{here == Taproom or here == Kitchen: Mrs Pell takes the lantern down to the cellar to count the casks.}
~ SLEEP_UNTIL(minute >= 26 or lantern != Pell)
{lantern == Pell:
    {here == Cellar:
        Mrs Pell has finished, and shoos you up the steps ahead of her.
        ~ here = Kitchen
    }
    ~ lantern = Hook
    {here == Taproom: Mrs Pell hangs the lantern back on its hook, and goes to bank the range.}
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
{here == Taproom: A boy of ten falls in, wet to the neck from the causeway. He has a message, but his teeth are chattering too hard to let it out. Mrs Pell steers him to the kitchen.}
{here == Kitchen: A soaked boy is steered in and stood against the range, shaking too hard to speak.}
~ wick_in = Kitchen
~ SLEEP_UNTIL(wick_warm or minute >= 17)
{here != Kitchen: A small voice from the kitchen finds its full size.}
Wick: DOCTOR! It's Annie Marsh at Saltcote! The baby's coming and it's the wrong way round!
~ known += Birth
-> DONE

=== kettle ===
~ temp put_on = minute
~ SLEEP_UNTIL_OR(minute >= put_on + 2, 12)
{here == Kitchen: The kettle begins to sing.|In the kitchen, the kettle begins to sing.}
~ toddy = Boiling
-> DONE

=== cat ===
~ SLEEP_UNTIL(minute >= 2)
{here == Taproom: Bishop, the cat, gets up on Mr Sable's table and sits down beside the inkwell.}
// He likes an audience.
~ SLEEP_UNTIL((minute >= 11 and here == Taproom and sable_in == Taproom) or sable_is != Watching)
{sable_is == Watching:
    Bishop looks you in the eye, and pushes the inkwell into Mr Sable's lap.
    ~ ink_spilt = true
}
~ SLEEP_UNTIL(sable_is == Snoring)
{here == sable_in: Bishop climbs on to Mr Sable's chest, to see that he stays down.}
-> DONE
