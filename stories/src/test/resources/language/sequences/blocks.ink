- (top)
{stopping:
- First.
  Still first.
- Later.
}
{once:
- Only once.
}
{cycle:
- Always.
}
{top < 2:-> top}
// expect: First.
// expect: Still first.
// expect: Only once.
// expect: Always.
// expect: Later.
// expect: Always.
