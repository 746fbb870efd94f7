/** Formats text for output: escaping for terminals, JSON and tables. The server uses it too. */
@NullMarked
package dev.dormouse.cli.text;

import org.jspecify.annotations.NullMarked;
