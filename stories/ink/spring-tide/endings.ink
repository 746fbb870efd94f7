=== midnight ===
~ STOP(-> clock)
~ DISARM(-> porter.shooed)
~ move_to(Away)
// Let whatever the last minutes set going play itself out.
~ SLEEP_UNTIL_OR(boat >= Landed, 10)
~ SLEEP_FOR(0)
~ SLEEP_FOR(0)
{
- sable_is == Arresting: -> duty_paid
- doctor_went == ByWater and sable_is == Helping: -> kings_oar
- doctor_went == ByWater: -> by_water
- doctor_went == ByRoad and boat == Landed: -> bell_and_lantern
- doctor_went == ByRoad: -> the_teeth
- boat == Landed: -> wrong_shore
- else: -> well_lit
}

= bell_and_lantern
The news comes over with the morning ebb: a girl, feet first and furious, and Annie well. She heard the chapel bell at the worst of it, and means to call her Agnes.
Nan Rudge is asleep on the settle. There are twenty-six casks in the cellar, and Mrs Pell makes it fourteen.
Mrs Pell: One lantern, and you lit two people home with it. You may stay till Friday.
-> finish("Bell and Lantern") -> END

= kings_oar
That night a smuggler's boat crosses the sound with a doctor in the stern, six casks of brandy amidships, and an officer of the Revenue pulling bow oar so hard that Nan has to ask him to stop steering with it.
It is a boy. Annie looks up, sees who is holding the basin, and says that he has got thin.
Mr Sable's report for the night reads, in full: "Fog."
-> finish("The King's Oar") -> END

= by_water
Nan lands the doctor at Saltcote steps at ten past twelve, which is soon enough by about a minute. Something from one of the casks is used on the instruments, and something more on Annie's neighbours.
Mr Sable wakes at nine with a cat on him. He can see a chimney smoking across the water, and does not know why he keeps looking at it.
-> finish("By Water") -> END

= duty_paid
Mr Sable counts six casks on to the jetty and two Rudges into the coal hole, and chalks the King's arrow on the only boat.
{doctor_went == ByRoad:
    In the morning he hears that his sister has a daughter, and that she was asking for him. He has the arrest of his career, and nobody to tell.
- else:
    Dr Amory tells him at some length whom that boat might have reached. At the name, he sits down on a cask. It is five hours to the ebb, and he spends them looking at a light across the water.
}
-> finish("Duty Paid") -> END

= the_teeth
Dr Amory reaches Saltcote with the sea at her heels, and by one o'clock there is a new voice in the parish.
Nan Rudge comes ashore on a hatch cover with a broken wrist. The boat was all they had. The captain holds her and says that it does not matter, and for weeks the crabs are drunk.
All night the wind hums in something up in the loft.
-> finish("The Teeth") -> END

= wrong_shore
The casks are in the cellar by twelve and the boat is hauled up under the nets. It is a good boat. Nobody thinks to ask what else it might have carried.
Dr Amory stands at the window until the ebb, and crosses at a run. Annie lives. It was a near thing and a long one, and the doctor does not speak to you again.
-> finish("The Wrong Shore") -> END

= well_lit
The doctor is on the wrong side of the water. The Rudges' boat is on both sides of the Teeth. Nan is wrapped in blankets, Annie is managing with the dog, and nobody will be the same for it.
You, however, have been able to see perfectly well all evening.
Mrs Pell: I shall have that back now. And the apron.
-> finish("Well Lit") -> END

= finish(title)
THE END: {title}, one of seven. # ending: {title}
->->
