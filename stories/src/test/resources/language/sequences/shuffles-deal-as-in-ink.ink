// seed: 7
- (top)
{~a|b|c}{top < 9: <>-> top}
// expect: a c b a b c b a c
