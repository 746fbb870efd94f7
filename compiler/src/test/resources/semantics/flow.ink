=== market ===
Stalls line the street.
= fish
-> smell ->
= bread
* * [Buy]
    It is warm.
= cheese
* [Taste]
  TODO: describe it
= wine
{market:
  * [Haggle]
}
-> END

=== smell ===
~ return 1
~ return 2

=== function ask() ===
* [Yes] -> END
-> market
= inner
-> END
