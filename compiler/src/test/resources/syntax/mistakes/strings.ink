~ name = "Ada
~ name = 'Ada'
~ name = “Ada”
~ name = "Ada”
~ name = Ada Lovelace
~ colour = "#fff"
~ either = "a|b"
~ sign = "this way -> out"
~ site = "http://example.org"
~ reply = "{wet: say "no"}"
{name == “Ada”}
