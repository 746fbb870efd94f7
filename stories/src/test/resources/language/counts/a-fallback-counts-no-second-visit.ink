// Ink counts the knot twice here, when a fallback with no condition is the very first thing in it.
-> shop
=== shop ===
* ->
- {shop}  // expect: 1
-> END
