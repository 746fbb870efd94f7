* Knock # both [loudly # offered]. # chosen
// choice: Knock loudly # both # offered
// pick: 1
// expect: Knock . # both # chosen
