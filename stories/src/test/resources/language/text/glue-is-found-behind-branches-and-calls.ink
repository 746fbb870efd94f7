VAR late = true
The ferry waits
{not late: Nobody minds.|<> too long.}  // expect: The ferry waits too long.
The bell rings
~ count_down(3)                         // expect: The bell rings at last.
Gulls settle.                           // expect: Gulls settle.
~ temp waves = depth(3)
The sea is {waves} deep.                // expect: The sea is 3 deep.

=== function count_down(n) ===
{n > 0:
  ~ count_down(n - 1)
- else:
  <> at last.
}

=== function depth(n) ===
{n == 0:
  ~ return 0
}
~ return depth(n - 1) + 1
