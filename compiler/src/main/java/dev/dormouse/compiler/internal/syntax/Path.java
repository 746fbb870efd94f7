package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;

/** One or more names joined by dots, such as {@code knot.stitch.label} or {@code list.item}. */
public record Path(Span span, List<Name> names) implements Node {
    /** The names joined by dots. */
    public String text() {
        if (names.size() == 1) {
            return names.get(0).text();
        }
        StringBuilder text = new StringBuilder();
        for (Name name : names) {
            text.append(text.isEmpty() ? "" : ".").append(name.text());
        }
        return text.toString();
    }
}
