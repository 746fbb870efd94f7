/** Rules that the server and its clients share, beyond the wire format. */
@NullMarked
package dev.dormouse.cli.protocol;

import org.jspecify.annotations.NullMarked;
