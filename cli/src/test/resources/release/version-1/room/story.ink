# title: The Inn
LIST Drinks = (ale), tea, (wine)
VAR coins = -3
VAR price = 1.5
VAR open = true
VAR sign = "Café"
VAR stock = (ale, wine)
VAR spilt = (tea)
VAR exit = -> guest
VAR void = 0
#@priority 5
VAR scroll = ""
#@countdown
VAR closing = 3
#@local
VAR thirst = 2
#@secret
VAR till = 0
~ spilt -= tea
~ void = nothing()
The inn opens. # morning
~ SLEEP_FOR(0.3)
The clock strikes {RANDOM(1, 12)}.
~ SLEEP_UNTIL(not open)
The inn shuts.
-> END

=== function nothing ===
~ return

=== function repeat(text, times) ===
{times == 0:
  ~ return text
}
~ return repeat(text + text, times - 1)

=== guest ===
#@player
#@local
{PLAYER()} comes in.
- (bar)
+ [Drink #cheap]
  ~ thirst--
  ~ coins += RANDOM(1, 100)
  ~ price = price * 1.5
  {PLAYER()} drinks, {once|twice|again}.
+ {stock ? wine} [Take the wine]
  ~ stock -= wine
  ~ scroll = repeat("vine ", 1)
  {PLAYER()} takes the wine.
+ [Rob the till]
  ~ coins = coins / till
+ [Shut the inn]
  ~ open = false
  -> END
- -> bar
