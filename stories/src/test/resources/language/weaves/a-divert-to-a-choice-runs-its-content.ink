-> wave
* (wave) Wave[.] back.  // expect: Wave back.
- Waved {wave}.         // expect: Waved 1.
