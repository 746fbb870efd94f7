# title: Tags everywhere
# second
VAR lit = true
Dawn. # after text
Morning. # one # two
{&Noon|Night}.
-> tunnel ->
* [Rise] # picked
  Up. # under a choice
  And out.
- Later.
# alone
{lit:
  The fog lifts. # in a branch
}
# before a silent call
~ quiet()
# before a branch not taken
{not lit:
  Never.
}
Next. # one # two
Glued <> # after glue
on.
Ahead.
# before glue
<> and joined.
{speak()} and more.
~ speak()
~ tagged()
After {1 + 1}.
{stopping:
- First. # in a sequence
- Later.
}
-> tunnel ->
# before choices
- (menu)
+ [Go] # picked
  On.
+ Stay # stay
  Here.
  Still here.
+ Half[way] there # half # way
  # under a choice
  Further.
  Furthest.
- # on a gather
Gathered.
{menu < 4: -> menu}
~ temp said = "{tagged()}in a string"
Said {said}.
Last.
# at the end
-> END

=== tunnel ===
# top of a knot
Inside.
# before a return
->->

=== function quiet ===
~ return

=== function speak ===
# top of a function
Spoken # in a function

=== function tagged ===
# only a tag
