{name(1)} {name(2)} {name(3)}  // expect: one two many
{7:
- 1: Never.
- 2: Nor this.
}
After.                         // expect: After.
=== function name(n) ===
{n:
- 1: one
- 2: ~ return "two"
- else: many
}
