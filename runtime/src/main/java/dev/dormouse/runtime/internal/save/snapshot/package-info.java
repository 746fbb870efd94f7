/** What a save holds, as plain records that know no program. */
@NullMarked
package dev.dormouse.runtime.internal.save.snapshot;

import org.jspecify.annotations.NullMarked;
