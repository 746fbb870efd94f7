CONST FARE = 2
CONST PORT = "Whitby"
VAR coins = FARE
~ coins += 5
~ coins -= FARE
~ coins++
~ temp spare = coins
~ spare--
{coins} {spare} {PORT}  // expect: 6 5 Whitby
