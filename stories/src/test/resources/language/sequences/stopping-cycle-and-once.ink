- (top)
{a|b|c} {&a|b|c} {!a|b|c} {|b||} {!a}.
{top < 5:-> top}
// expect: a a a a.
// expect: b b b b .
// expect: c c c .
// expect: c a .
// expect: c b .
