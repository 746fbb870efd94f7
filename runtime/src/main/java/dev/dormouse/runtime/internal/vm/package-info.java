/** The interpreter. It runs one flow until something needs the scheduler or the host, and knows of neither. */
@NullMarked
package dev.dormouse.runtime.internal.vm;

import org.jspecify.annotations.NullMarked;
