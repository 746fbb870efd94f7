/** The parts of Java's class library that TeaVM lacks or gets wrong, as far as the runtime and Jackson use them. */
@NullMarked
package dev.dormouse.js.classlib;

import org.jspecify.annotations.NullMarked;
