/** Routes: files that play a story and check what it says. */
@NullMarked
package dev.dormouse.cli.tools.route;

import org.jspecify.annotations.NullMarked;
