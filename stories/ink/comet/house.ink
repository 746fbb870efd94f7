// Who is where. Each room is also a channel, so what is said in it is heard only there.

LIST Rooms = Hall, Library, Kitchen, Conservatory, Dome
LIST Cast = Vera, Tansy, Hugo, Miriam, Pike
LIST plate = (Hidden), Carried, AtTheRange, Burnt

VAR dark = false

// By room: the residents who are in it.
#@table
VAR present = ()

// By resident: the flow of the guest who is talking to them. They wait for it to finish before they move on.
#@table
VAR partner = ""

#@local
VAR here = ()

=== function named(room) ===
{room:
- Hall: ~ return "the hall"
- Library: ~ return "the library"
- Kitchen: ~ return "the kitchen"
- Conservatory: ~ return "the conservatory"
- else: ~ return "the dome"
}

=== function roll_call(people) ===
{LIST_COUNT(people):
- 1: {people}
- 2: {LIST_MIN(people)} and {LIST_MAX(people)}
- else: {LIST_MIN(people)}, {roll_call(people - LIST_MIN(people))}
}
