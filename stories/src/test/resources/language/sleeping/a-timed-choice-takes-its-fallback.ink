- (ask)
~ CHOOSE_WITHIN(20)
+ [Speak]
  Spoken: {TIMED_OUT()}.
+ ->
  Silent: {TIMED_OUT()}.
- -> ask
// choice: Speak
// tick: 19.999
// choice: Speak
// tick: 0.001
// expect: Silent: true.
// choice: Speak
// pick: 1
// expect: Spoken: false.
// choice: Speak
