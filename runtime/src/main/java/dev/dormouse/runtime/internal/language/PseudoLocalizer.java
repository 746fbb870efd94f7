package dev.dormouse.runtime.internal.language;

/** Puts an accent on every English letter, so that text which no translation reaches stands out. */
final class PseudoLocalizer {
    private static final String CAPITALS = "ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";
    private static final String SMALL_LETTERS = "åƀçđéƒĝĥîĵķļṁñöþǫŕšţûṽŵẋýž";

    private PseudoLocalizer() {}

    /** Markup such as {@code <i>} and entities are kept, so that they go on working. */
    static void append(String text, StringBuilder out) {
        int markupEnd = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '<' || c == '&') {
                markupEnd = endOfMarkup(text, i + 1, c == '<' ? '>' : ';');
            } else if (i >= markupEnd && c >= 'a' && c <= 'z') {
                c = SMALL_LETTERS.charAt(c - 'a');
            } else if (i >= markupEnd && c >= 'A' && c <= 'Z') {
                c = CAPITALS.charAt(c - 'A');
            }
            out.append(c);
        }
    }

    private static int endOfMarkup(String text, int from, char closer) {
        int end = from;
        while (end < text.length()
                && (Character.isLetterOrDigit(text.charAt(end)) || "/#".indexOf(text.charAt(end)) >= 0)) {
            end++;
        }
        return end < text.length() && text.charAt(end) == closer ? end : 0;
    }
}
