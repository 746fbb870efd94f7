// Uses much of the language, so that playing it loads the classes that real stories need.
# title: Training
INCLUDE dormouse.ink
CONST PRICE = 2
VAR purse = 5
VAR weight = 1.5
VAR name = "Ada"
VAR alarm = false
VAR next = -> hall
#@local
VAR mood = 0
LIST Tools = (rope), lamp, key
EXTERNAL chime()

~ SPAWN_WITH(-> guard, "north")
Porter: The vault is {&dark|dim}, {~cold|damp} and {!quiet}, {name}. <> # mood: low
{purse > PRICE && not alarm: You can pay.|You cannot.} {RANDOM(1, 6)} {weight * 2}
-> aside ->
-> next

=== aside ===
~ temp change = purse - PRICE
~ Tools += lamp
{
  - Tools ? key: You have the key.
  - change == 0: Nothing is left.
  - else: You carry {Tools}, {LIST_COUNT(Tools)} things.
}
{ stopping:
  - Once.
  - Again.
}
->->

=== hall ===
<- exits
* (broke) {purse > 0} Break the case[.] with care. # loud
  ~ alarm = true
  ~ spend(purse)
  * * [Run] -> street
  * * [Stay]
  - - {TURNS_SINCE(-> hall)} turns have passed.
+ [Wait] {chime()}
* ->
- (again) -> hall

= exits
* {broke || again > 1} [Leave] -> street

=== street ===
{ purse:
  - 0: Broke.
  - else: Free.
}
-> END

=== guard(post) ===
~ SLEEP_UNTIL_OR(alarm, 60)
The {post} guard comes running.
~ SLEEP_FOR(2)
-> DONE

=== function spend(ref amount) ===
~ amount--

=== function chime ===
~ return "Ding."
