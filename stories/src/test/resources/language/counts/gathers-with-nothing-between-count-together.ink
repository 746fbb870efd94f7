- (spaced) Once.          // expect: Once.
- (outer)
- (inner)
{inner < 3:-> inner}
{spaced} {outer} {inner}  // expect: 1 3 3
