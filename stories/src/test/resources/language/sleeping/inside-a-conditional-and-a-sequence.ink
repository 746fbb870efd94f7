{2:
- 1: Never.
- 2:
  {stopping:
  - ~ SLEEP_FOR(1)
    Woken.
  - Never.
  }
- 3: Never.
}
// tick: 1
// expect: Woken.
