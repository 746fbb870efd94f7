/**
 * Converts a save that ink, inkjs or blade-ink wrote into a snapshot of the running program, which is then checked and
 * loaded like any other. {@link InkSave} is the only way in, so a story that meets no such save loads none of this.
 */
@NullMarked
package dev.dormouse.runtime.internal.save.ink;

import org.jspecify.annotations.NullMarked;
