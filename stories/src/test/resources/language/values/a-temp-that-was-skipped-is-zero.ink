{false:
  ~ temp coins = 5
}
{coins}  // expect: 0
