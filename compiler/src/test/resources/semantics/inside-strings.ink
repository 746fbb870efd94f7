* Ask {bells:
  ~ SLEEP_FOR(1)
  * [Pay] -> END
}
~ temp said = "{bells:
  * [Pay] -> END
}"
-> END
VAR bells = 0
