/** Records which cells were written, and detects writes that were not recorded. */
@NullMarked
package dev.dormouse.runtime.internal.ledger;

import org.jspecify.annotations.NullMarked;
