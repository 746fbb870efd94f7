// Played by Lighthouse.java to a point where its flows hold something of everything that a save can.
// version-1.json is a save of it, so leave it as it is.
LIST Stores = oil, (wick), (matches), biscuit
VAR storm = false
VAR lit = 0
VAR level = 0.5
VAR log = "Calm."
VAR used = ()
VAR refuge = -> cellar
#@local
VAR knocks = 0

~ SPAWN_WITH(-> boat, "Tern")
~ SPAWN_WITH(-> boat, "Petrel")
~ SPAWN(-> clerk)
~ temp keeper = "Ada"
-> landing(keeper)

=== landing(name) ===
{name} is on the landing{| again| once more}.
<- window
* [Take the oil]
  ~ Stores += oil
  She takes the oil.
* [Eat a biscuit] It is stale.
+ [Climb to the lamp] -> lamp(lit) ->
+ {storm} [Hide] -> refuge
- -> landing(name)

=== window ===
+ [Look out #view] The sea is {&grey|green|black}.
  -> landing("Ada")

=== lamp(ref count) ===
She climbs the stair.
* {Stores ? oil} [Fill the lamp]
  ~ Stores -= oil
  ~ used += oil
  ~ count++
  It burns. She throws a {RANDOM(1, 6)}.
+ [Go down]
- ->->

=== cellar ===
She waits with {Stores}. The log says: {log}
-> END

=== boat(name) ===
#@local
{The {name} puts out.|The {name} comes about.}
~ knocks++
~ SLEEP_UNTIL_OR(lit >= knocks, 60)
The {name} {lit: sees the light|gives up} after {knocks}.
{knocks < 2: -> boat(name)}
-> DONE

=== clerk ===
~ temp total = 10
~ SLEEP_FOR(1)
The clerk makes it {100 + tally(total)}, and {total}.
-> DONE

=== function tally(ref sum) ===
First page.
~ sum += 5
Second page.
~ return sum

=== bell ===
The bell rings.
-> DONE

=== function isHigh(mark) ===
~ return level > mark
