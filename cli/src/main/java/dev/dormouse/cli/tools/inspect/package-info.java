/** Shows a story without playing it: its rows as a table or JSON, and its chart as DOT or Mermaid. */
@NullMarked
package dev.dormouse.cli.tools.inspect;

import org.jspecify.annotations.NullMarked;
