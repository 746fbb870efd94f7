# title: Every instruction
LIST Colours = red, (green), blue = 5, (black)
EXTERNAL twice(n)
VAR seven = 7
VAR three = 3
VAR half = 2.5
VAR yes = true
VAR word = "ink"
VAR mix = (red, blue)
VAR where = -> hall.stairs.landing
VAR way = -> passage
VAR sum = -> add
#@local
VAR own = 0
#@host
VAR bell = false
~ SEED_RANDOM(5)
{seven + three} {seven - three} {seven * three} {seven / three} {seven % three} {-seven}
{MIN(seven, three)} {MAX(seven, three)} {POW(seven, three)}
{FLOOR(half)} {CEILING(half)} {INT(-half)} {FLOOR(-half)} {FLOAT(seven) / 2} {half * 1.5}
{compare(three, seven)}
{compare(seven, seven)}
{compare(seven, three)}
{yes and false} {yes or false} {not yes}
{mix ? red} {mix !? red} {mix ^ (blue, black)} {LIST_MIN(mix)} {LIST_MAX(mix)} {LIST_ALL(mix)}
{LIST_COUNT(mix)} {LIST_VALUE(mix)} {LIST_INVERT(mix)} {LIST_RANGE(LIST_ALL(mix), 2, 5)} {Colours(6)}
{LIST_RANDOM(LIST_ALL(mix))} {RANDOM(1, 1000)} {~a|b|c|d|e} {twice(seven)}
~ temp n = 1
~ n = n + 1
~ bump(n)
~ bump(seven)
~ word = "{word} {n}"
{word} {seven} {sum(n, 40)} <>
glued. # tag {n}
{n:
- 2: Two.
- 3: Three.
- else: More.
}
{not yes: No.|Yes.}
-> passage -> way -> detour ->
-> END

=== function compare(a, b) ===
{a == b} {a != b} {a < b} {a > b} {a <= b} {a >= b}

=== function bump(ref x) ===
~ x++
~ return

=== function add(a, b) ===
~ return a + b

=== function twice(x) ===
~ return x * 2

=== passage ===
Passage {passage}, {first|second}.
->->

=== detour ===
->-> hall

=== hall ===
<- side
* (door) [Door {CHOICE_COUNT()} #wood]
  -> where
= side
* {bell} [Answer the bell] -> END
+ {seven < 0} [Never] -> END
- -> DONE
= stairs
Not said.
- (landing) {TURNS()} {TURNS_SINCE(-> passage)} {READ_COUNT(way)} {TURNS_SINCE(where)} {door}
~ SPAWN_WITH(-> ticker, "Tick")
~ SLEEP_FOR(2.5)
~ STOP(-> ticker)
~ SLEEP_UNTIL(seven > 9)
~ SLEEP_UNTIL_OR(bell, 1)
Done at {NOW()} with {own}.
-> END

=== ticker(label) ===
#@local
- (again)
~ own++
~ seven++
{label} {own} {again}.
~ SLEEP_FOR(1)
-> again

=== seat ===
#@player
{PLAYER()} is one of {PLAYERS()}.
-> DONE
