* [{greet("{name()}")} # first-words]  // choice: Hello, Ada # keeper # first-words
=== function greet(whom) ===
Hello, {whom}
=== function name() ===
Ada # keeper
