// seed: 3
- (top)
{shuffle once: a|b|c}-{shuffle stopping: x|y|z}.
{top < 5:-> top}
// expect: b- x.
// expect: a-y.
// expect: c-z.
// expect: -z.
// expect: -z.
