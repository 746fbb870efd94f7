# title: Spring Tide
// One hour at an island inn. Everyone in it is a flow of their own, asleep until the world gives them a reason.

INCLUDE dormouse.ink
INCLUDE spring-tide/porter.ink
INCLUDE spring-tide/household.ink
INCLUDE spring-tide/guests.ink
INCLUDE spring-tide/sea.ink
INCLUDE spring-tide/endings.ink

LIST Rooms = Taproom, Kitchen, Cellar, Loft, Jetty, Away
LIST Holders = Hook, You, Pell, Doctor, Captain
LIST Clues = Birth, Brother, Revenue, Daughter, Bell

// Minutes past eleven. Real time moves it slowly, and everything you do moves it a little more.
VAR minute = 0
VAR here = Taproom
VAR lantern = Hook
VAR known = ()

~ SPAWN(-> clock)
~ SPAWN(-> tide)
~ SPAWN(-> landlady)
~ SPAWN(-> boy)
~ SPAWN(-> doctor)
~ SPAWN(-> captain)
~ SPAWN(-> sable)
~ SPAWN(-> cat)
~ SPAWN(-> nan)

The Eel and Lantern stands on a rock half a mile from the mainland, at the end of a causeway that the sea takes back twice a day. It is eleven at night, the fog is down, and you have been its porter since tea.
Mrs Pell: Three things. The causeway goes under at twenty to twelve. There is one tot of rum left in the house. And there is one lantern, and it lives on that hook.
Mrs Pell: The guests will do as they please whether you are watching or not. Try to be in the right room.
~ LISTEN(here)
~ DIVERT_WHEN(chimes.twelve, -> midnight)
-> porter

=== function spend(minutes) ===
~ minute += minutes

// A line that is sent to a room is heard only by whoever is in it.
=== function outside(room) ===
~ return LIST_INVERT(room)

=== function move_to(room) ===
~ here = room
~ LISTEN(room)

=== clock ===
~ SPAWN(-> chimes)
- (tick)
~ SLEEP_FOR(20)
~ spend(1)
-> tick

=== chimes ===
~ SLEEP_UNTIL(minute >= 15)
The clock on the stairs strikes the quarter.
~ SLEEP_UNTIL(minute >= 30)
The clock strikes the half. Ten minutes of causeway left.
~ SLEEP_UNTIL(minute >= 45)
The clock strikes a quarter to twelve.
~ SLEEP_UNTIL(minute >= 60)
The clock gathers itself, and strikes twelve.
- (twelve) -> DONE
