- (top)
{&{a|b}|{c|-> done}} <>
-> top
- (done) end.  // expect: a c b end.
