{fib(10)}  // expect: 55
=== function fib(n) ===
{n < 2:
  ~ return n
}
~ return fib(n - 1) + fib(n - 2)
