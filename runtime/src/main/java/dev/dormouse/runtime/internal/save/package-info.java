/** Describes a story's state by name, and finds what those names mean in a program that may have been edited since. */
@NullMarked
package dev.dormouse.runtime.internal.save;

import org.jspecify.annotations.NullMarked;
