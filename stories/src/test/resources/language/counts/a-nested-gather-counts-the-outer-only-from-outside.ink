- (outer)
  - - (inner)
  {inner == 1:-> inner}
  {outer} {inner}
- {inner == 2:-> inner}
// expect: 1 2
// expect: 2 3
