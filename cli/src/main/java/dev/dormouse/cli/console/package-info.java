/** What all commands share to talk to a person or a program: streams, problems, JSON and exit statuses. */
@NullMarked
package dev.dormouse.cli.console;

import org.jspecify.annotations.NullMarked;
