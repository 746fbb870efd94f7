/** The passes that follow analysis: from a checked tree to a program. */
@NullMarked
package dev.dormouse.compiler.internal.link;

import org.jspecify.annotations.NullMarked;
