# language: en
VAR coins = 0
The inn is warm. #id:warm
- (top)
~ CHOOSE_WITHIN(90)
+ [Take a coin #id:take]
  ~ coins++
  You have {coins} coins. #id:count
  -> top
+ [Leave #id:leave] -> END
+ -> END
