Hello. #@ada  // expect: Hello. # @ada
#@locol       // warning: W0204
Goodbye.      // expect: Goodbye. # @locol
