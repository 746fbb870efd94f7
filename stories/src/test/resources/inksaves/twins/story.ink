// Tunnels and choices that read alike, so that only their order tells them apart. The export counts all visits.
VAR wet = false
-> rounds(3) ->
-> END

=== rounds(left) ===
{left > 0:
  -> again(left) ->
}
->->

= again(left)
<- doors(left)
{left > 1: -> again(left - 1) ->}
-> DONE

=== doors(number) ===
Door {number}.
* {wet} Knock
* {not wet} Knock
- ~ wet = not wet
-> rounds(number - 1) ->
-> END
