{10 * 8 / 10}  // warning: W0108
               // expect: 0
