VAR name = "Ada"
~ temp greeting = "Hello, {name}" + "! " + 1 + 2.5
{greeting}                                              // expect: Hello, Ada! 12.5
{name == "Ada"} {name ? "da"} {name !? "z"} {"1" == 1}  // expect: true true true true
