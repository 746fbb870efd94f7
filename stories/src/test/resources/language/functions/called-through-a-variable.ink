VAR rule = -> double
{rule(4)} {apply(-> double, 5)}  // expect: 8 10
=== function double(n) ===
~ return 2 * n
=== function apply(-> f, n) ===
~ return f(n)
