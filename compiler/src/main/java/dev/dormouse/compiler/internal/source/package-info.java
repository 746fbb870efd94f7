/** Source files: reading them, decoding them and naming places in them. */
@NullMarked
package dev.dormouse.compiler.internal.source;

import org.jspecify.annotations.NullMarked;
