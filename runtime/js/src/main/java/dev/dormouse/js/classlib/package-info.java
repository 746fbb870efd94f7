/** The parts of Java's class library that TeaVM lacks or gets wrong, and the JavaScript that the patches call. */
@NullMarked
package dev.dormouse.js.classlib;

import org.jspecify.annotations.NullMarked;
