/** Methods that take the place of those in another class, so as to use what JavaScript has built in. The class {@code ClassPatcher} says which patch goes where. A patch cannot have native methods of its own. */
@NullMarked
package dev.dormouse.js.patch;

import org.jspecify.annotations.NullMarked;
