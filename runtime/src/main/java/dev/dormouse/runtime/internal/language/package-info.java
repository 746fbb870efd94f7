/** Shows a story's text in another language: compiled translations, plural rules, and what a line was made of. */
@NullMarked
package dev.dormouse.runtime.internal.language;

import org.jspecify.annotations.NullMarked;
