/** What the commands share for input and output: streams, problems, user files and exit statuses. */
@NullMarked
package dev.dormouse.cli.console;

import org.jspecify.annotations.NullMarked;
