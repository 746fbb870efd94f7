// The doctor and the captain both wait for the lantern. Whoever began to wait first gets it, and the other sleeps on.

LIST sable_is = (Watching), Drowsy, Snoring, Helping, Arresting
LIST doctor_went = (Nowhere), ByRoad, ByWater

VAR doctor_in = Taproom
VAR captain_in = Taproom
VAR sable_in = Taproom
VAR passage_agreed = false

=== doctor ===
~ SLEEP_UNTIL(known ? Birth)
Dr Amory is on her feet before her eyes are open. #@to Taproom
Dr Amory: Five minutes to boil my instruments. Then I shall want the lantern: nobody crosses that causeway blind.
~ temp ready = minute + 5
~ SLEEP_UNTIL(minute >= ready)
{lantern != Hook and lantern != Doctor:
    Dr Amory stands under the bare hook with her bag, tapping one foot. #@to Taproom
}
~ SLEEP_UNTIL(lantern == Hook or lantern == Doctor or not causeway_open)
{not causeway_open:-> stranded}
~ lantern = Doctor
~ doctor_in = Away
~ doctor_went = ByRoad
Dr Amory goes out with the lantern. You watch it shrink along the causeway until the fog pinches it out. #@to Taproom
The front door bangs. Dr Amory has gone, and so has the lantern. #@to {outside(Taproom)}
-> DONE

= stranded
Dr Amory opens the door, looks at the water where the road was, and says a word that is not Latin. #@to Taproom
~ SLEEP_UNTIL(boat == Landed and passage_agreed and (Drowsy, Snoring, Helping) ? sable_is)
~ doctor_in = Away
~ doctor_went = ByWater
Dr Amory comes down the planks and steps into the boat as though it were a cab. #@to Jetty
You hear Dr Amory's boots on the jetty, and then oars, going away. #@to {outside(Jetty)}
-> DONE

=== captain ===
~ SLEEP_UNTIL(minute >= 18)
{lantern != Hook:
    Captain Rudge drifts over to the hook and stands near it, humming. #@to Taproom
}
~ SLEEP_UNTIL(lantern == Hook or lantern == Captain or minute >= 43)
{lantern == Hook or lantern == Captain:
    ~ lantern = Captain
    Captain Rudge has the lantern. He remarks that he will take the air, and takes it out to the jetty. #@to Taproom
- else:
    Captain Rudge looks once more at the bare hook, and goes out to the jetty in the dark. #@to Taproom
}
Captain Rudge comes down the jetty and stands at the very end. #@to Jetty
~ captain_in = Jetty
~ SLEEP_UNTIL(boat >= Lost)
{lantern != Captain and boat == Lost:
    Captain Rudge: NAN! This way, girl! Oh, for a light, or a noise, or anything!
}
~ SLEEP_UNTIL(lantern == Captain or boat > Lost)
{boat == Lost:
    Captain Rudge throws open his coat and swings the lantern, slowly, three times. #@to Jetty
    ~ light_shown = true
}
-> DONE

=== sable ===
~ SPAWN(-> rum)
~ SLEEP_UNTIL(ink_spilt or captain_in == Jetty)
{ink_spilt and sable_is == Watching:
    -> sponge ->
}
~ SLEEP_UNTIL(captain_in == Jetty and minute >= 44)
{sable_is != Watching and sable_is != Helping:-> DONE}
Mr Sable buttons his coat and goes out after the captain. #@to Taproom
Mr Sable {sable_is == Helping: comes out to stand beside the captain|has appeared behind the lobster pots, with no binoculars}. #@to Jetty
~ sable_in = Jetty
~ SLEEP_UNTIL(boat == Landed)
{sable_is == Watching:
    ~ sable_is = Arresting
    Mr Sable: In the King's name! Nobody touch that boat.
}
-> DONE

= sponge
Mr Sable goes to the kitchen to sponge his trousers, and leaves his notebook on the table.
~ sable_in = Kitchen
~ temp dry = minute + 6
~ SLEEP_UNTIL(minute >= dry)
{sable_is != Snoring:
    ~ sable_in = Taproom
    Mr Sable comes back, damp, and puts his hand on the notebook. #@to Taproom
}
->->

=== rum ===
~ SLEEP_UNTIL(sable_is == Drowsy)
~ temp drunk_at = minute
~ SLEEP_UNTIL_OR(minute >= drunk_at + 3, 30)
~ sable_is = Snoring
Mr Sable says "Sandpiper" quite distinctly, and goes to sleep. #@to {sable_in}
-> DONE
