/** The wake pass, which turns the ledger's delta into runnable flows. */
@NullMarked
package dev.dormouse.runtime.internal.wake;

import org.jspecify.annotations.NullMarked;
