~ temp coins = 1
<- offer(coins)
~ coins = 2
-> DONE
=== offer(price) ===
* [Pay]
  It cost {price}.
  -> END
// choice: Pay
// pick: 1
// expect: It cost 1.
