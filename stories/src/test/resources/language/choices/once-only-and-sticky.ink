- (top)
* [Rope] -> top
+ [Wait] -> top
// choice: Rope
// choice: Wait
// pick: 2
// choice: Rope
// choice: Wait
// pick: 1
// choice: Wait
