// The tide, and Nan Rudge out on it.

LIST boat = (AtSea), Lost, Landed, Wrecked

VAR causeway_open = true
VAR light_shown = false
VAR bell_hung = false
VAR bell_ringing = false

=== tide ===
~ SLEEP_UNTIL(minute >= 35)
The first thin sheets of water are sliding over the causeway. #@to Jetty, Taproom
~ SLEEP_UNTIL(minute >= 40)
~ causeway_open = false
The two halves of the sea meet with a sound like a long breath. You are on an island.
-> DONE

=== nan ===
~ SLEEP_UNTIL(minute >= 49)
~ boat = Lost
Far out in the fog, much too far to the left, a girl's voice is calling for a bearing.
~ SLEEP_UNTIL(light_shown or bell_ringing or minute >= 56)
{not light_shown and not bell_ringing:
    ~ boat = Wrecked
    There is a crack from the Teeth, and a long splintering, and then somebody swimming and swearing at the same time.
    -> DONE
}
~ temp turned = minute
The calling stops. Oars bite, and come round towards the {bell_ringing: bell|light}.
~ SLEEP_UNTIL_OR(minute > turned, 8)
~ boat = Landed
Nan: Take a rope, somebody! I could have touched those rocks with my hat.
-> DONE
