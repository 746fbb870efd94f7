{fib(24)}

=== function fib(n) ===
{
- n <= 1:
  ~ return n
- else:
  ~ return fib(n - 1) + fib(n - 2)
}
