package dev.dormouse.compiler;

import java.util.Locale;

/** Lays a diagnostic out as plain text. */
final class DiagnosticRenderer {
    private static final String TAB = "    ";

    /** The first and last code point of each block that terminals draw two cells wide. */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xA960, 0xA97F, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F,
        0xFF01, 0xFF60, 0xFFE0, 0xFFE6, 0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F900, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private DiagnosticRenderer() {}

    static String render(Diagnostic diagnostic) {
        String line = Integer.toString(diagnostic.line());
        String margin = " ".repeat(line.length());
        String before = visible(diagnostic.excerpt().before());
        String marked = visible(diagnostic.excerpt().marked());
        String underline = " ".repeat(width(before)) + "^".repeat(Math.max(1, width(marked)));
        String severity = diagnostic.severity().name().toLowerCase(Locale.ROOT);

        StringBuilder out = new StringBuilder();
        addLine(out, severity + "[" + diagnostic.code() + "]: " + diagnostic.message());
        String position = diagnostic.line() == 0 ? "" : ":" + line + ":" + diagnostic.column();
        addLine(out, margin + "--> " + diagnostic.file() + position);
        String source = before + marked + diagnostic.excerpt().after();
        if (!source.isEmpty() || !diagnostic.label().isEmpty()) {
            addLine(out, margin + " |");
            addLine(out, line + " | " + source);
            addLine(out, margin + " | " + underline + " " + diagnostic.label());
        }
        if (!diagnostic.help().isEmpty()) {
            addLine(out, margin + " |");
            for (String suggestion : diagnostic.help().split("\n", -1)) {
                addLine(out, margin + " = help: " + suggestion);
            }
        }
        return out.toString();
    }

    private static void addLine(StringBuilder out, String line) {
        out.append(visible(line).stripTrailing()).append('\n');
    }

    /** Spells out what a terminal would obey or hide, so that a story's text cannot move the cursor. */
    private static String visible(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '\t') {
                out.append(TAB);
            } else if (isHidden(c)) {
                out.append(String.format(Locale.ROOT, "<U+%04X>", c));
            } else {
                out.appendCodePoint(c);
            }
        }
        return out.toString();
    }

    private static boolean isHidden(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            // The two joiners are part of ordinary spelling in Persian, and of emoji.
            case Character.FORMAT -> c != 0x200C && c != 0x200D;
            default -> false;
        };
    }

    private static int width(String text) {
        int cells = 0;
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            cells += width(c);
        }
        return cells;
    }

    private static int width(int c) {
        int type = Character.getType(c);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        for (int i = 0; i < WIDE.length && c >= WIDE[i]; i += 2) {
            if (c <= WIDE[i + 1]) {
                return 2;
            }
        }
        return 1;
    }
}
