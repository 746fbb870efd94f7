TODO: name the cat
return to the hall
  * Open the door
~ gold = 5
~ gold = 5
{gold = 5: Rich|Poor}
{name == “Ada”: Hello|Who?}
~ gold = 10 * 8 / 10
~ gold = (10 * 8) / 10 + 10 * (8 / 10)
{wet or cold and tired: Stop.}
{(wet or cold) and tired: Stop.}
}
VAR silver = 1
Prices /* vary
