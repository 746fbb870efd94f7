// What each resident has heard, and from whom. Tansy tells only Vera, and only in private. Vera tells everybody.

LIST Rumours = Footsteps, Fingerprints, Debts, Priority, Memoirs

#@table
VAR heard = ()

// By resident: who last told them something.
#@table
VAR source = ""

=== gossip ===
+ {is_free(me)} {scream} {me != culprit} {first_to_tell(confidants())} [Gossip]
    ~ temp listener = first_to_tell(confidants())
    ~ temp rumour = LIST_MIN(known_to(me) - known_to(listener))
    {me} leans towards {listener}. "{telling(rumour)}"
    ~ tell(listener, rumour, me)
    -> stay.again

=== function confidants() ===
{me == Tansy and others() != Vera:
    ~ return ()
}
~ return others()

=== function first_to_tell(people) ===
{not people or known_to(me) - known_to(first_of(people)):
    ~ return LIST_MIN(people)
}
~ return first_to_tell(people - LIST_MIN(people))

=== function first_of(people) ===
{people:
    ~ return LIST_MIN(people)
}
~ return me

// Everyone starts with one piece of gossip about somebody else.
=== function known_to(who) ===
{who:
- Vera: ~ return GET(heard, who) + Debts
- Pike: ~ return GET(heard, who) + Priority
- Miriam: ~ return GET(heard, who) + Memoirs
}
~ return GET(heard, who)

=== function tell(who, rumour, teller) ===
~ SET(heard, who, GET(heard, who) + rumour)
~ SET(source, who, teller)

=== function telling(rumour) ===
{rumour:
- Footsteps: Somebody went up those stairs in the dark, <>
    {culprit == Hugo: reeking of tobacco.|with a stick. Step, tap. Step, tap.}
- Fingerprints: The comet plate is missing, and they say that glass keeps fingerprints.
- Debts: Hugo owes four thousand pounds, and Sir Ambrose was changing his will on Monday.
- Priority: It is Miriam's comet, you know. She saw it first, and made the mistake of telling him.
- Memoirs: Sir Ambrose was writing his memoirs. Chapter nine is where Colonel Pike was during the battle.
}
