/** Runs after TeaVM, and makes its readable output small and quicker. The passes go by the names in that output. */
@NullMarked
package dev.dormouse.js.minify;

import org.jspecify.annotations.NullMarked;
