-> inn.bar.stool
=== inn ===
Never.
-> END
= bar
Never.
- (stool) {inn} {bar} {stool}  // expect: 1 1 1
-> snug
= snug
{inn} {bar} {snug}             // expect: 1 1 1
-> END
