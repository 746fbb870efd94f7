#@secret #@priority 2.5
#@countdown
#@host
VAR fuse = 9
-> cellar
=== cellar ===
# dark
#@local
The fuse reads {fuse}.  // expect: The fuse reads 9. # dark
#@secret                // warning: W0205
It hisses.              // expect: It hisses.
-> END
