/** Decides which flow holds the prompt, for rooms and for the local player alike. */
@NullMarked
package dev.dormouse.runtime.internal.sync.prompt;

import org.jspecify.annotations.NullMarked;
