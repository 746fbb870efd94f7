# title: The <i>Vault</i>
VAR alarm = false
VAR coins = 0
VAR ledger = ""
VAR weight = 0.1
LIST tools = (rope), (lamp), key
#@secret
VAR combination = 1234
#@countdown
VAR doors_shut = 0
#@local
VAR own_coins = 0

~ SPAWN(-> guard)
The vault is dark.
-> DONE

=== thief ===
#@player
You are {PLAYER()}.
- (again)
+ [Take a coin]
  ~ coins++
  ~ own_coins++
  Coin {own_coins}.
* [Break the <b>case</b>]
  ~ alarm = true
+ [Read the ledger]
  ~ ledger = "{doubled("é", 13)}!"
  {ledger}
+ [Pace for ever] -> pace
+ [Look round] {PLAYERS()} here.
- -> again

= pace
~ temp steps = 0
- (step)
~ steps++
-> step

=== guard ===
~ SLEEP_UNTIL(alarm)
~ doors_shut = NOW() + 100
The guard comes running. <img src=x onerror="document.title='hacked'">
-> DONE

=== function doubled(text, times) ===
{times == 0:
  ~ return text
}
~ return doubled(text + text, times - 1)
