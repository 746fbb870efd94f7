-> count(2, "bells")
=== count(n, what) ===
{n} {what}.
{n > 1: -> count(n - 1, "bell")}
-> END
// expect: 2 bells.
// expect: 1 bell.
