/** The program format: flat bytecode and its tables. Nothing here changes once it is built, arrays included. */
@NullMarked
package dev.dormouse.runtime.internal.program;

import org.jspecify.annotations.NullMarked;
