package dev.dormouse.compiler.internal.tools.editor;

import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.source.Span;

/**
 * One name in the source, and what it stands for. Compare referents by identity: all the occurrences of one thing share
 * the same object.
 */
public record Occurrence(Span span, Referent referent, Role role) {
    /** What the source does with the name. */
    public enum Role {
        DECLARATION,
        READ,
        WRITE
    }
}
