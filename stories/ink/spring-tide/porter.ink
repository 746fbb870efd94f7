// You. The choices come and go as people do.

=== porter ===
{here:
- Taproom: -> taproom
- Kitchen: -> kitchen
- Cellar: -> cellar
- Loft: -> loft
- else: -> jetty
}

= anywhere
<- talk
<- hand_over
+ [Wait a little]
    {&You polish something.|You listen to the fog drip.|You stand where a porter might.|You count the stairs from memory.}
    ~ spend(3)
    -> porter

= done
~ spend(1)
-> porter

= shooed
Mrs Pell has finished, and shoos you up the steps ahead of her.
~ move_to(Kitchen)
-> porter

= enter(room)
~ move_to(room)
~ DISARM(-> shooed)
{room:
- Taproom: {The taproom again: low beams, a low fire.|The taproom.} {lantern == Hook: The lantern is on its hook.|The hook is bare.}
- Kitchen: {The kitchen is the only warm room on the island. The cellar steps go down from it, too dark to try without a light.|The kitchen.}
- Cellar: {Casks, cobwebs, and the sound of the sea on the other side of the wall.|The cellar.}
- Loft: {Under the slates hangs a green bronze bell as big as a calf, left from when this was a chapel.|The loft.} {not bell_hung: It has no rope.}
    ~ known += Bell
- Jetty: {Twelve yards of wet planks, and then nothing at all. Somewhere out there the swell is breaking on the rocks they call the Teeth.|The jetty.}
}
{doctor_in == room: Dr Amory is here{known !? Birth:, asleep in her boots}.}
{captain_in == room: Captain Rudge is here{lantern == Captain:, with the lantern}.}
{sable_in == room: Mr Sable is here{sable_is == Snoring:, snoring}.}
{pell_in == room: Mrs Pell is here{lantern == Pell:, with the lantern}.}
{wick_in == room: The boy is here, steaming gently.}
-> done

= taproom
<- anywhere
+ {knocking} [Answer the door]
    You draw the bolt.
    ~ knocking = false
    -> done
+ {lantern == Hook} [Take the lantern]
    {It is heavier than it looks, and everyone awake watches you lift it.|You take the lantern down.}
    ~ lantern = You
    -> done
+ {lantern == You} [Hang the lantern on its hook]
    You hang it up.
    ~ lantern = Hook
    -> done
* {sable_in != Taproom} [Read Mr Sable's notebook]
    There is not one bird in it. There are times of high water, the name Rudge underlined twice, and on the flyleaf: E. Sable, Riding Officer, His Majesty's Revenue.
    A letter marks the place, soft with refolding. It begins "Dear Annie", and gets no further.
    ~ known += Revenue
    -> done
+ [Go to the kitchen]-> enter(Kitchen)
+ [Climb to the loft]-> enter(Loft)
+ [Go out to the jetty]-> enter(Jetty)

= kitchen
<- anywhere
* [Put the kettle on for a hot toddy]
    You set the kettle on the range and the last of the rum beside it. There will be one cup.
    ~ SPAWN(-> kettle)
    -> done
+ {toddy == Boiling} [Mix the toddy]
    Rum, sugar, half a lemon that has seen things. It would wake a frozen child, or fell a sober man.
    ~ toddy = Mixed
    -> done
+ {lantern == You or pell_in == Cellar} [Go down to the cellar]-> enter(Cellar)
+ [Go back to the taproom]-> enter(Taproom)

= cellar
~ DIVERT_WHEN(lantern != You and pell_in != Cellar, -> shooed)
<- anywhere
* (rope) [Look behind the casks]
    Six more casks, French, which you decide you have not seen. On top of them lies a coil of rope with a striped woollen grip. You take it.
    -> done
+ [Go to the kitchen]-> enter(Kitchen)

= loft
<- anywhere
* {rope} [Tie the rope to the bell]
    You lie along the beam and make the only knot you know, four times.
    ~ bell_hung = true
    ~ spend(1)
    -> done
+ {bell_hung and boat <= Lost} [Ring the bell]
    {boat == Lost:
        You haul. The note goes out through the slates and through your teeth, and you haul again, steadily, so that someone could steer by it.
        ~ bell_ringing = true
    - else:
        {The noise is tremendous. Nobody is out there to hear it yet, and Mrs Pell says so, through two floors.|You try one small stroke. There is no such thing.}
    }
    -> done
+ [Go back to the taproom]-> enter(Taproom)

= jetty
<- anywhere
* {lantern == You and boat == Lost} [Hold the lantern high]
    You hold it over your head until your arms shake.
    ~ light_shown = true
    -> done
+ [Go back to the taproom]-> enter(Taproom)

= talk
* {here == doctor_in and known !? Birth} [Look in on Dr Amory]
    She has been up two nights with a fever on the far side of the rock, and missed the last tide home. She sleeps with one hand through the handle of her bag.
    -> done
* (asked_captain) {here == captain_in} [Ask Captain Rudge what he is waiting for]
    Captain Rudge: Waiting? I am a retired man, enjoying a window.
    He looks at the fog, the clock, the lantern and the fog.
    -> done
* {here == captain_in and asked_captain and here != sable_in} [Ask him again, now that Mr Sable cannot hear]
    Captain Rudge: My Nan is out in that. Nineteen years old, with a boatful of what I shall call vinegar. She will be off the Teeth at ten to twelve, and she needs something to steer by. I must have that lantern.
    ~ known += Daughter
    -> done
* {here == captain_in and known ? Daughter and known ? Birth and doctor_in != Away and sable_is != Arresting} [Ask whether Nan's boat could carry the doctor]
    Captain Rudge: Across the sound? At night, loaded? It could. If it is in one piece, and I am not in irons.
    ~ passage_agreed = true
    -> done
* {here == captain_in and lantern == Captain and bell_hung and boat < Lost} [Tell him that Nan could steer by the bell]
    Captain Rudge: Old Agnes? She has a rope on her? I came home by that bell as a boy.
    He looks at you for some time, and then holds out the lantern.
    Captain Rudge: Ten to twelve. Be up there.
    ~ lantern = You
    ~ known += Daughter
    -> done
* {here == sable_in and sable_is == Watching} [Ask Mr Sable about his birds]
    Mr Sable: Waders, chiefly. Night waders. One sits very still and sees who comes ashore. Might there be anything hot to drink? I never touch spirits, as a rule.
    -> done
* {here == wick_in and known ? Birth} [Ask the boy who is with Annie]
    Wick: Nobody but the dog. Her man is at the herring. She has a brother, only he went for a revenue officer and they had words. She was calling for him, though. Edmund, Edmund, like that.
    ~ known += Brother
    -> done
* {here == sable_in and sable_is == Watching and known ? (Brother, Revenue)} [Tell Mr Sable that Annie is asking for Edmund]
    He does not ask how you know. He shuts the notebook and squares it with the edge of his knee.
    Mr Sable: Four years. I took this posting because one can see her chimney from it. Tell me what is needed, and I shall be off duty.
    ~ sable_is = Helping
    ~ passage_agreed = true
    -> done
* {here == pell_in and known ? Bell and not rope} [Ask Mrs Pell about the bell]
    Mrs Pell: They rang it for the boats, in fog. I had the rope off when Mr Pell took to ringing it for his breakfast. It will be in the cellar.
    -> done

= hand_over
* {here == pell_in and lantern == Pell} [Offer to finish the count for Mrs Pell]
    Mrs Pell: Fourteen casks. If you make it twenty, count again.
    She gives you the lantern and goes up.
    ~ lantern = You
    -> done
* {here == wick_in and toddy == Mixed and known !? Birth} [Give the toddy to the boy]
    He wraps himself round the cup. The colour climbs him like a tide mark.
    ~ toddy = Drunk
    ~ wick_warm = true
    -> done
* {here == sable_in and toddy == Mixed and sable_is == Watching} [Give the toddy to Mr Sable]
    Mr Sable: Lemon, is it? How very warming.
    ~ toddy = Drunk
    ~ sable_is = Drowsy
    -> done
+ {here == doctor_in and lantern == You and known ? Birth and causeway_open} [Give the lantern to Dr Amory]
    She takes it without looking up.
    ~ lantern = Doctor
    -> done
+ {here == captain_in and lantern == You and minute >= 18 and boat <= Lost} [Give the lantern to Captain Rudge]
    It disappears under his coat, which glows.
    ~ lantern = Captain
    -> done
