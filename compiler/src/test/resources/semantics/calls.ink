EXTERNAL ring(times)
LIST Bag = rope, lamp
VAR way = -> home
CONST FARE = 2
~ ring()
~ rang(1)
~ spend(FARE)
~ spend(1, 2)
~ home()
~ sleep_for(1)
~ teleport()
{RANDOM(1)} {RANDOM(1, 2.5)} {Bag(1, 2)} {spend}
{TURNS_SINCE(home)} {READ_COUNT(3)} {TURNS_SINCE(-> way)}
{not Bag ? rope: No rope.}
{-> home: Been home.}
~ way = -> DONE
~ way = -> rest(-> home)
~ way = -> spend
* [Ring] -> ring
* [Spend] -> spend
* [Rest] -> rest(home)
* [Later] -> later
* (top) [Again] -> top(1)

=== home ===
VAR later = -> home
-> END

=== rest(-> after) ===
-> onward(after)

=== onward(after) ===
-> after

=== function spend(ref purse) ===
~ purse--
