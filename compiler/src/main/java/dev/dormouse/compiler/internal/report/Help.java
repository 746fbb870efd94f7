package dev.dormouse.compiler.internal.report;

import java.util.List;

/** A diagnostic's advice, with the {@linkplain Report#fix() edits} that follow its first line. */
public record Help(String text, List<Edit> fix) {
    public static final Help NONE = of("");

    public static Help of(String text, Edit... fix) {
        return new Help(text, List.of(fix));
    }

    /** This, unless it has nothing to say. */
    public Help orElse(String otherwise) {
        return text.isEmpty() ? of(otherwise) : this;
    }

    /** The same words, with the edits only if they are known to be right. */
    public Help fixingIf(boolean certain) {
        return certain ? this : of(text);
    }

    public Edit[] edits() {
        return fix.toArray(new Edit[0]);
    }
}
