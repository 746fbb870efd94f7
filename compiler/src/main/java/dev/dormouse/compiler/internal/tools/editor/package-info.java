/** What an editor asks about a story, answered from the compiler's passes. It knows nothing of any protocol. */
@NullMarked
package dev.dormouse.compiler.internal.tools.editor;

import org.jspecify.annotations.NullMarked;
