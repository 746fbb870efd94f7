VAR calls = 0
{next():
- 0: None.
- 2: Two.
- 1: Called {calls} time.  // expect: Called 1 time.
}
=== function next() ===
~ calls++
~ return calls
