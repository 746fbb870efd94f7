Before.                     // expect: Before.
INCLUDE parts/harbour.ink   // expect: Gulls cry.
After, with {boats} boats.  // expect: After, with 2 boats.
-> quay                     // expect: The quay.
