~
~ gold =
~ gold = 1 +
~ gold = 5;
~ gold == 5
~ gold
~ gold *= 2
~ gold = .5
~ gold = (1 + 2
~ gold = 1 + 2)
~ gold = max(1,, 2)
~ gold = max(1 2)
~ gold = 99999999999
~ gold = silver++
~ town.gold = 1
~ gold = town.count()
~ bag = (rope, 5)
~ temp count
~ temp = 1
~ -> hall
{wet & cold: Shiver.}
~ return 5
