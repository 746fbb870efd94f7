/** Reads and writes the files that translators work in: gettext, XLIFF 2 and CSV. */
@NullMarked
package dev.dormouse.compiler.internal.translation.files;

import org.jspecify.annotations.NullMarked;
