// Uses every table of a compiled file. version-1.dorm was compiled from it, and is never compiled again.
# title: The Mill
LIST Sacks = (wheat), rye, oats
#@priority 3
VAR water = 0
#@local
VAR ground = 0
#@secret
VAR key = "under the step"
#@countdown
VAR closing = 2.5
VAR test = -> flowing
EXTERNAL wind()

~ SPAWN_WITH(-> miller, "Ada")
~ SPAWN(-> cat)
The mill is still. # quiet
- (yard)
* {water == 0} [Open the sluice{&| wide}]
  ~ pour(water, 2)
  Water runs.
* {water > 0} [Bring {LIST_MAX(LIST_ALL(Sacks))}]
  ~ Sacks += oats
* [Find the key] It is {key}.
* -> leave
- ~ SLEEP_FOR(1)
-> yard

=== leave ===
~ STOP(-> cat)
You leave with {Sacks} at {NOW()}.
-> END

=== miller(name) ===
#@local
~ temp needed = 1
~ SLEEP_UNTIL(test(needed) and wind() < 5)
-> grind(name) ->
~ SLEEP_UNTIL_OR(Sacks ? oats, closing)
-> grind(name) ->
-> DONE

=== grind(name) ===
~ ground++
{name} grinds {~slowly|fast}: sack {ground}.
->->

=== cat ===
~ SLEEP_UNTIL(grind > 0 or TURNS_SINCE(-> cat) > 5)
The cat wakes.
~ SLEEP_FOR(100)
-> DONE

=== function flowing(least) ===
~ return water >= least

=== function pour(ref level, amount) ===
~ level += amount

=== function wind() ===
~ return 3
