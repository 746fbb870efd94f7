// Every kind of statement moves the shuffles after it along in ink's compiled form.
// seed: 1
CONST NAME = "Ada"
LIST Bag = rope, lamp
VAR n = 0
~ temp t = NAME + "{n}"
~ n += LIST_VALUE(Bag(1))
{n:
- 1: {~a|b|c|d|e|f|g}
}
<- aside(-n)
{~a|b|c|d|e|f|g} # {~a|b|c|d|e|f|g}
* {n} Take {~a|b|c|d|e|f|g}[{~a|b|c|d|e|f|g}] {~a|b|c|d|e|f|g}
=== aside(x) ===
{"{~a|b|c|d|e|f|g}"}
-> DONE
// expect: d
// expect: f
// expect: e # e
// choice: Take da
// pick: 1
// expect: Take a g
