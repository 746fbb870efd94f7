# title: The Ferry
// Plain ink that uses each thing the importer has to translate. ferry.ink.json is its export by ink 1.2.1.
LIST Cargo = (rope), salt, (lamp), cheese = 7
LIST Weather = calm, squall
VAR coins = 4
VAR tide = 0.5
VAR name = "Wren"
VAR blank = ""
VAR paid = false
VAR hold = ()
VAR next = -> quay
VAR fare = -> cheap
EXTERNAL bell(times)

The ferry waits. <>
-> quay

=== quay ===
# place: quay
It is your {quay}{quay == 1: st| th} time on the quay, turn {TURNS()}.
- (stalls) {The stalls are opening.|{~Gulls|Carts|Dogs} pass.|{&Noon|Dusk} comes.}
<- gossip(name)
* (haggle) {coins > 2} {not paid} "How much{!?|, really?}"[] you ask. # voice: {name}
  The fare is {fare(coins)}, or {1 + fare(2) * fare(3)} with a cart.
  ** [Pay # coin] You pay.
     ~ spend(coins, fare(1))
     ~ paid = true
  ** [Grumble]
     ~ fare = -> dear
  -- You have {coins} left after {TURNS_SINCE(-> haggle)} turns.
+ {Cargo} [Load {LIST_MIN(Cargo)}]
  ~ temp item = LIST_RANDOM(Cargo)
  ~ hold += item
  ~ Cargo -= item
  The hold has {hold}, but not {LIST_INVERT(hold)}; {Cargo(7)} is {hold ? cheese: aboard|ashore}.
+ [Ring] -> toll(RANDOM(1, 3)) ->
+ {stalls > 2} [Board]
  ~ next = -> crossing.midway
  -> next
- {stalls < 6: -> stalls}
-> crossing

=== gossip(who) ===
* {CHOICE_COUNT() == 0} [Listen] "That's {who}{blank}," someone says.
  -> quay
- -> DONE

=== toll(times) ===
{times:
- 1: One stroke.
- 2: {bell(times)} strokes.
- else: ->-> crossing.aboard(coins)
}
->->

=== crossing ===
= start
~ SEED_RANDOM(coins)
-> aboard(coins)

= aboard(ref purse)
~ purse++
{shuffle stopping:
- The rope is cast off.
- The sail fills.
- You are under way.
}
-> midway

= midway
~ tide = tide * 3 / 2
The tide stands at {tide}; crossed {crossing}, midway {READ_COUNT(-> midway)}, {LIST_RANGE(LIST_ALL(Cargo), 2, 3)}.
{
- tide > 2 and paid: The far bank is near.
- Weather ? squall: Spray comes over the bow.
- else: {countdown(3)}
}
* [Wait] -> midway
* [Turn back] -> quay
* [Watch the sky]
  ~ Weather = squall
  -> midway
* -> landing

=== landing ===
You land with {coins} coins.
-> END

=== function spend(ref purse, amount) ===
~ take(purse, amount)

=== function take(ref from, amount) ===
~ from -= amount

=== function cheap(weight) ===
~ return weight

=== function dear(weight) ===
~ return weight * 2

=== function countdown(n) ===
{n > 0: {n}, {countdown(n - 1)}|go}

=== function bell(times) ===
~ return "Two" + blank

=== function motto ===
Dry feet.
