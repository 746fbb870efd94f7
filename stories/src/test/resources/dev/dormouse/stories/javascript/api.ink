# title: The inn
EXTERNAL roll(sides)
EXTERNAL is_dark()
LIST pack = (rope), lamp
VAR gold = 5
VAR anything = 0
VAR alarm = false
#@table
VAR debts = 0
You have {gold} gold. # quiet
* [Buy a lamp #shop]
  ~ gold -= 3
  Bought.
* [Leave]
- -> DONE

=== dice ===
You roll {roll(6)}.
-> DONE

=== guard(post) ===
~ DIVERT_WHEN(gold > 50, -> late)
~ SLEEP_UNTIL(alarm and not is_dark())
The {post} guard runs.
-> DONE

=== nap ===
~ SLEEP_FOR(2)
Awake.
~ CHOOSE_WITHIN(3)
* [Get up] -> DONE
* -> late

=== late ===
Too late. // #id:late
-> DONE

=== broken ===
{1 / anything}
-> DONE

=== function half(x) ===
Halving.
~ return x / 2

=== function is_rich() ===
~ return gold > 100

=== function is_dark() ===
~ return false
