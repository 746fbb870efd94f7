/** The functions that TeaVM exports. The scripts in {@code src/main/js} check arguments, and build the API on them. */
@NullMarked
package dev.dormouse.js.bridge;

import org.jspecify.annotations.NullMarked;
