LIST Tools = (rope), lamp, (key)
EXTERNAL wind()
VAR whole = -7
VAR decimal = 2.5
VAR truth = true
VAR text = "snow ☃"
VAR items = (key, rope)
VAR no_items = (lamp)
VAR target = -> cellar.steps.bottom
VAR gate = false
VAR lever = 0
VAR zero = 0
#@local
VAR own = 1
~ no_items -= lamp
~ SEED_RANDOM(41)
~ whole += RANDOM(1, 100)
~ decimal = decimal / 3
~ text += "!"
~ items += lamp
~ truth = not truth
~ target = -> cellar.steps
-> DONE

=== function show ===
{whole} {decimal} {truth} {text} {items} [{no_items}] [{LIST_ALL(no_items)}] {target}

=== cellar ===
= steps
Down. {RANDOM(1, 1000)}
- (bottom) {show()}
-> DONE

=== sleeper(ref shared) ===
~ temp mine = 10
~ temp void = nothing()
~ own = 5
-> doze(mine, whole) ->
Awake with {mine}, {own} and [{void}].
{show()}
-> target

=== holder ===
-> sleeper(lever)

=== doze(ref near, ref far) ===
~ SLEEP_UNTIL(gate)
~ near++
~ far++
->->

=== function nothing ===
~ return

=== timer(label) ===
#@local
- (again)
~ SLEEP_UNTIL_OR(lever > 99, 1.5)
{label} {again} {one|two|three} at {NOW()}.
{again < 3: -> again}
-> END

=== threads ===
* [Before the thread] Before. -> END
- (rest) -> END

=== forked ===
<- threads
<- napping
After the threads.
* [After] Last. -> END

= napping
~ SLEEP_FOR(2)
The thread wakes.
-> DONE

=== menu ===
- (top)
* [Once] Once. -> top
* {lever > 0} [Lever #tagged] Pulled. -> top
* {RANDOM(1, 1) > 1} [Never] -> top
* {not gate} [Shut {whole}] Shut. -> top
* -> END

=== last_resort ===
* {not gate} [Wait] -> END
* -> fallen
= fallen
The fallback is taken.
-> END

=== seat ===
#@player
{PLAYER()} of {PLAYERS()} sits.
~ SLEEP_UNTIL(lever > 1)
{PLAYER()} stands.
-> END

=== chatty ===
~ temp sum = 100 + talk(1)
Sum {sum}.
* {talk(2)} Say {whole} #said
  Said.
- -> END

=== function talk(n) ===
First of {n}.
Second of {n}.
Third of {n}.
~ return n

=== idler ===
-> DONE
=== ending ===
-> END
=== failing ===
{1 / zero}
-> END

=== react ===
A policy runs at turn {TURNS()}.
-> DONE

=== counted ===
-> DONE

=== function is_open ===
~ return gate
=== function above(n) ===
~ return lever > n
=== function of_variable ===
~ return decimal > 0
=== function of_query ===
~ return wind() > 0
=== function of_visits ===
~ return counted >= 0
=== function of_stamp ===
~ return TURNS_SINCE(-> counted) > -5
=== function of_turns ===
~ return TURNS() > -5
=== function of_clock ===
~ return NOW() >= 0
=== function of_players ===
~ return PLAYERS() >= 0
