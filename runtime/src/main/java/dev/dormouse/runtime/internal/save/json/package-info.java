/** Writes and reads snapshots as JSON. Nothing else in the runtime needs Jackson. */
@NullMarked
package dev.dormouse.runtime.internal.save.json;

import org.jspecify.annotations.NullMarked;
