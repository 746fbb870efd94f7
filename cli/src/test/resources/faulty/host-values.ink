LIST Weather = Fair, Storm
LIST Moods = Calm, Storm
#@host
VAR depth = 3
#@host
VAR word = ""
#@host
VAR sky = Fair
~ SLEEP_UNTIL(depth > 700 and word == "open" and sky == Weather.Storm)
{1 / 0} -> END  // expect: R0202 in 3 inputs
