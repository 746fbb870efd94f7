// Functions that print two lines, so that a save is made while each kind of operand waits for them.
LIST Colours = red, green, blue
VAR total = 10
VAR doubler = -> loud
~ temp mine = 3
Sum {1 + 2 * loud(4)}.
~ total += loud(1)
Colour {Colours(loud(2))}, and {"a" + loud(7)}.
~ add(mine, loud(5))
~ add(total, loud(6))
Now {mine} and {total}, then {100 - doubler(8)}.
{ total - 15:
- loud(1): One.
- 1 + loud(0): Also one.
- loud(2): Two.
}
{ 2:
- loud(1): Wrong.
- else: Neither.
}
-> menu(1, loud(9))

=== menu(a, b) ===
+ {loud(1)} {loud(1) > 0} Plain start[ and brackets] taken.
+ {loud(1)} [Only {a} # first] Taken.
+ {1 + loud(1)} Both {b} # second [and {a} # third] taken.
+ Spoken {loud(3)} aloud.
- (again) Round {again}.
{again < 6: -> menu(b, a)}
-> END

=== function loud(n) ===
Before {n}.
After {n}.
~ return n

=== function add(ref into, n) ===
Adding.
~ inner(into, n)
Added.

=== function inner(ref into, n) ===
Still adding.
~ into += n
Done adding.
