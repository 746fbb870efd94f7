// A guest has a resident to themselves until they walk away, fall silent or leave the game.

// By resident and guest together: how kindly the one remembers the other.
#@table
VAR regard = 0

=== function can_talk(who) ===
~ return GET(present, here) ? who and GET(partner, who) == ""

=== function end_talk() ===
{talking_to:
    {GET(partner, talking_to) == FLOW():
        ~ SET(partner, talking_to, "")
    }
    ~ talking_to = ()
}

=== function warmth() ===
~ return GET(regard, "{talking_to} {FLOW()}")

=== function warm_by(amount) ===
~ SET(regard, "{talking_to} {FLOW()}", warmth() + amount)

=== interview(who) ===
#@local
~ talking_to = who
~ SET(partner, who, FLOW())
{PLAYER()} takes {who} aside. #@to {here} #@others
{
- warmth() < 0: "You again," says {who}.
- warmth() > 0: {who} looks glad that it is you.
}
- (ask)
~ CHOOSE_WITHIN(25)
+ {not scream} [Ask about Sir Ambrose]
    {who:
    - Vera: "Thirty years, and he has never once been down in time for the soup."
    - Tansy: "He lets me do the orbits, when I have done the grates."
    - Hugo: "Marvellous old boy. Sound as a bell, they tell me. Could go on for years."
    - Miriam: "He has a great gift for discovering things that are in other people's letters."
    - Pike: "At school together. Remembers everything, that man. Writes it down."
    }
+ {scream} {warmth() <= 0} [Say something kind]
    ~ warm_by(1)
    {who:
    - Vera: Vera says that it is a shame about the pudding, and blows her nose.
    - Tansy: Nobody has asked Tansy how she is since she came here. It takes her a moment to think.
    - Hugo: "Decent of you," says Hugo, and asks if you could lend him ten pounds.
    - Miriam: "I wanted him refuted," says Miriam. "This is no use to me at all."
    - Pike: Pike says "Quite" several times, and looks at the wall.
    }
+ {scream} [Ask what they have heard] -> hearsay(who)
+ {scream} {warmth() >= 0} [Demand to know where they were]
    ~ warm_by(-1)
    {who:
    - Vera: "Holding a saucepan of boiling milk in the pitch dark. You try it."
    - Tansy: "On the stairs. I didn't, I never," says Tansy, and shuts like an oyster.
    - else: "Where I was before, and where I was after," says {who}. "I shall remember that you asked."
    }
+ {notes ? Fingerprints} {GET(heard, who) !? Fingerprints} [Mention the fingerprints] -> confide(who, Fingerprints)
+ {notes ? Footsteps} {GET(heard, who) !? Footsteps} [Mention that somebody was heard on the stairs] -> confide(who, Footsteps)
+ [Leave them be] -> roam
+ ->
    The silence grows awkward, and {who} drifts away from it.
    -> roam
- -> ask

= hearsay(who)
~ temp news = known_to(who) - notes
{
- warmth() < 0: "Nothing that I would tell you."
- who == Tansy and warmth() == 0: Tansy opens her mouth, looks at you, and shakes her head. She seems badly frightened.
- who == culprit or not news: "Nothing that you have not, I should think."
- else:
    ~ temp rumour = LIST_MIN(news)
    "{telling(rumour)}"
    {GET(source, who): {who} has been talking to {GET(source, who)}.}
    ~ notes += rumour
    {rumour == Footsteps:
        ~ evidence += Stairs
    }
}
-> ask

= confide(who, rumour)
~ tell(who, rumour, PLAYER())
{who == Vera: "It won't go any further," says Vera, looking round for somebody.|"Is that so," says {who}.}
-> ask
