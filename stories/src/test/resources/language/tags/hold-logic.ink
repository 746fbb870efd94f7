VAR mood = "cross"
Hm. # face_{mood}_{1 + 1} # {&left|right}  // expect: Hm. # face_cross_2 # left
