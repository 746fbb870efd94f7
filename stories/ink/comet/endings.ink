=== verdict ===
~ inspector_in = 0
~ STOP(-> vera)
~ STOP(-> tansy)
~ STOP(-> hugo)
~ STOP(-> miriam)
~ STOP(-> pike)
{
- caught: -> red_hand
- not accused: -> the_maid
}
The gong brings everyone to the hall, and {accuser} points at {accused}.
{
- accused != culprit: -> wrong_orbit
- evidence ? (Scene, Stairs): -> two_observations
- else: -> not_proven
}

= red_hand
There is a crash from the kitchen. Everyone arrives to find {accuser} holding {culprit} by the wrist, an inch from the fire, and in the hand a glass plate with a comet on one side and a thumb on the other.
-> confession -> finish("Caught at the Range") -> END

= two_observations
{culprit:
- Hugo: Two people in this house smoke, and two are left-handed. Only one is both.
- Miriam: Two people in this house walk with a stick, and two are left-handed. Only one is both.
- Pike: Two people in this house walk with a stick, and two of them smoke. Only one does both.
}
"Two observations," says Tansy slowly. "That's all you need, if they cross."
-> confession -> finish("Two Observations") -> END

= not_proven
"On what evidence?" says {culprit}, and you find that you have rather less than you thought.
The inspector arrests nobody, which for him is progress. Every Christmas afterwards you get a card with a comet on it, unsigned.
-> finish("Not Proven") -> END

= wrong_orbit
It is a fine speech, and the inspector arrives in time to be convinced by it. It takes {accused} until Easter to get out.
By then {culprit} is in Argentina, where the skies are said to be very clear.
-> finish("The Wrong Orbit") -> END

= the_maid
The inspector stamps the snow off, asks who found the body, and arrests Tansy. {culprit} holds the door for them.
She works out the orbit on the wall of her cell. It will be back in seventy-one years, and she means to be out by then.
-> finish("The Maid Did It") -> END

= confession
{culprit:
- Hugo: "He was leaving it all to the comet," says Hugo. "In trust. I only went up to reason with him, and there was that weight."
- Miriam: "Eleven years I swept that piece of sky," says Miriam. "He asked me to hold his coat while he photographed it."
- Pike: "I was under a cart," says Pike. "The whole battle. He had a photograph of that, too."
}
The plate, or the lack of it, is a matter for the Royal Society. But the only complete orbit is in Tansy's writing, and so it is Tansy's Comet to this day.
->->

= finish(title)
THE END: {title}, one of five. # ending: {title}
->->
