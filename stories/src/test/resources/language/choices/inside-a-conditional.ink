{true:
  * [Stay] -> END
- else:
  * [Hide] -> END
}
The door stands open.  // expect: The door stands open.
* [Leave] -> END
// choice: Stay
// choice: Leave
