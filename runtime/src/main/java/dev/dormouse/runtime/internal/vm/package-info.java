/**
 * The bytecode interpreter. It runs one flow until that needs the scheduler or the host, and depends on neither. Start
 * at {@link dev.dormouse.runtime.internal.vm.Machine}.
 */
@NullMarked
package dev.dormouse.runtime.internal.vm;

import org.jspecify.annotations.NullMarked;
