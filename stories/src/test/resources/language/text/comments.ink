One /* left out */ line.    // expect: One line.
/* Two lines
   left out */
TODO: describe the harbour  // warning: T0101
The end.                    // expect: The end.
