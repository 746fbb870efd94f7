- Start.    // expect: Start.
  * * [Aside]
- Onwards.  // expect: Onwards.
            // choice: Aside
