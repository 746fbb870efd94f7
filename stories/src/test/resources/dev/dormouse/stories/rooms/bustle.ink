// A busy room for the simulated network. Text between § signs must reach nobody but the player it names.
#@secret
VAR hush_hush = "§none§"
VAR picks = 0
VAR bustling = true
#@priority 20
VAR urgent = 0
VAR plain = 0.5
#@priority 0.25
VAR idle = ""
VAR scroll = ""
LIST weather = (sun), rain, snow
VAR exit = -> crier
VAR from_host = 0
#@local
VAR own_picks = 0
#@local
VAR motto = ""

~ SPAWN(-> crier)
~ SPAWN(-> churn)
-> DONE

=== player ===
#@player
- (again)
+ [Count §{PLAYER()}§]
  ~ picks++
  ~ own_picks++
  ~ motto = "§{PLAYER()}§ {own_picks}"
  §{PLAYER()}§ {own_picks}{own_picks % 4 == 0: {repeat("A line longer than a patch. ", 9)}}
+ {urgent % 40 < 20} [Count while the bell rings]
  ~ picks++
  ~ own_picks++
  §{PLAYER()}§ {own_picks}
- -> again

=== crier ===
~ temp cried = 0
- (again)
~ SLEEP_UNTIL(picks > cried)
~ cried++
Cry {cried}
-> again

=== churn ===
~ SLEEP_FOR(0.05)
~ urgent++
~ plain = plain * -1.001
~ hush_hush = "§none§ {urgent}"
~ idle = "idle {RANDOM(1, 1000)}"
~ weather = LIST_RANDOM(LIST_ALL(weather)) + LIST_RANDOM(LIST_ALL(weather))
{urgent % 30 == 0:
  ~ scroll = repeat("Scroll {urgent}. ", 40)
}
{bustling: -> churn}
-> DONE

=== function repeat(text, times) ===
{times == 0:
  ~ return ""
}
~ return text + repeat(text, times - 1)
