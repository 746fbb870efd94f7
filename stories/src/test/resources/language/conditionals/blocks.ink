VAR depth = 5
{depth > 9:
  Deep.
- else:
  Shallow.          // expect: Shallow.
}
{
- depth > 9: Swim.
- depth > 3: Wade.  // expect: Wade.
- else: Walk.
}
