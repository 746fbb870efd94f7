# night
The lamps are lit. # warm # quiet  // expect: The lamps are lit. # night # warm # quiet
Nobody stirs.                      // expect: Nobody stirs.
# the end                          // expect: # the end
