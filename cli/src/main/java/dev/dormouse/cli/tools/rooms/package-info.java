/** Lists, checks and copies stored rooms, for {@code dormouse rooms}. */
@NullMarked
package dev.dormouse.cli.tools.rooms;

import org.jspecify.annotations.NullMarked;
