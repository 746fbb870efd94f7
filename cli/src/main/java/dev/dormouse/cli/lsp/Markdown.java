package dev.dormouse.cli.lsp;

import dev.dormouse.cli.text.SafeText;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Puts a story's text into Markdown. It always goes in as code, where nothing in it can be taken for markup. */
final class Markdown {
    private static final int MAX_LINE_CODE_POINTS = 120;

    private Markdown() {}

    static String code(String text) {
        String line = SafeText.of(shorten(text.strip().replaceAll("\\s*\n\\s*", " ")));
        String fence = "`".repeat(longestRunOfBackticks(line) + 1);
        String padding = fence.length() > 1 || line.isEmpty() ? " " : "";
        return fence + padding + line + padding + fence;
    }

    static String block(List<String> lines) {
        String text = lines.stream().map(line -> SafeText.of(shorten(line))).collect(Collectors.joining("\n"));
        String fence = "`".repeat(Math.max(3, longestRunOfBackticks(text) + 1));
        return fence + "ink\n" + text + "\n" + fence;
    }

    /** The label is Markdown already. */
    static String link(String label, Path file, int line) {
        return "[" + label + "](<" + file.toUri().toASCIIString().replace("&", "%26") + "#L" + line + ">)";
    }

    private static String shorten(String text) {
        return text.codePointCount(0, text.length()) <= MAX_LINE_CODE_POINTS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MAX_LINE_CODE_POINTS)) + "...";
    }

    private static int longestRunOfBackticks(String text) {
        int longest = 0;
        int run = 0;
        for (int i = 0; i < text.length(); i++) {
            run = text.charAt(i) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }
}
