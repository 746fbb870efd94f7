/** The public {@code Story} and {@code Program}: wires the lower layers together, takes the host's commands, and saves. */
@NullMarked
package dev.dormouse.runtime.internal.story;

import org.jspecify.annotations.NullMarked;
