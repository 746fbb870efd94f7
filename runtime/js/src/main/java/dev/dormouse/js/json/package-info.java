/** Reads and writes the JSON of saves with JavaScript's own functions, in a twentieth of Jackson's size. */
@NullMarked
package dev.dormouse.js.json;

import org.jspecify.annotations.NullMarked;
