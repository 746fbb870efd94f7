~ down(3)
~ down(0)
{down + 0}  // expect: 2
=== function down(n) ===
{n > 0:
  ~ down(n - 1)
}
