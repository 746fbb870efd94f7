package dev.dormouse.cli.play.terminal;

import static java.util.Map.entry;

import dev.dormouse.cli.text.SafeText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Shows the markup of docs/writers/web-page.md as far as a terminal can. The page's markup.js has the same rules. */
final class InlineMarkup {
    private final Palette palette;
    private final Set<String> names = new HashSet<>();

    /** Loaded only for a story that has markup, since it slows the first line. */
    private static final class Syntax {
        static final Pattern TOKEN = Pattern.compile(
                "(?i)<(/?)(i|em|b|strong|u|s|small|sub|sup|code)>|<br ?/?>|&(#\\d{1,7}|#x[\\da-f]{1,6}|[a-z]+);");

        static final Map<String, String> ENTITIES = Map.ofEntries(
                entry("amp", "&"),
                entry("lt", "<"),
                entry("gt", ">"),
                entry("quot", "\""),
                entry("apos", "'"),
                entry("nbsp", "\u00a0"),
                entry("ndash", "–"),
                entry("mdash", "—"),
                entry("hellip", "…"),
                entry("lsquo", "‘"),
                entry("rsquo", "’"),
                entry("ldquo", "“"),
                entry("rdquo", "”"));
    }

    InlineMarkup(Palette palette) {
        this.palette = palette;
    }

    /** Keeps a player's name as text wherever the story prints it. */
    void addName(String name) {
        if (mayHoldMarkup(name)) {
            names.add(name);
        }
    }

    AttributedString render(String text, AttributedStyle base) {
        AttributedStringBuilder shown = new AttributedStringBuilder();
        List<String> open = new ArrayList<>();
        int done = 0;
        if (mayHoldMarkup(text)) {
            for (Matcher token = Syntax.TOKEN.matcher(text); token.find(); ) {
                if (!beginsInName(text, token)) {
                    AttributedStyle style = palette.emphasis(base, open);
                    shown.append(safe(text.substring(done, token.start()) + apply(token, open)), style);
                    done = token.end();
                }
            }
        }
        return shown.append(safe(text.substring(done)), palette.emphasis(base, open))
                .toAttributedString();
    }

    /** Opens or closes an element, and returns the text that stands for the token. */
    private static String apply(Matcher token, List<String> open) {
        if (token.group(3) != null) {
            return character(token.group(3), token.group());
        } else if (token.group(2) == null) {
            return " ";
        }
        String tag = token.group(2).toLowerCase(Locale.ROOT);
        if (token.group(1).isEmpty()) {
            open.add(tag);
        } else if (open.contains(tag)) {
            open.subList(open.lastIndexOf(tag), open.size()).clear();
        } else {
            return token.group();
        }
        return "";
    }

    private static String character(String name, String otherwise) {
        if (!name.startsWith("#")) {
            return Syntax.ENTITIES.getOrDefault(name, otherwise);
        }
        int code = Character.isDigit(name.charAt(1))
                ? Integer.parseInt(name.substring(1))
                : Integer.parseInt(name.substring(2), 16);
        boolean shown = Character.isValidCodePoint(code)
                && !Character.isISOControl(code)
                && Character.getType(code) != Character.SURROGATE;
        return shown ? Character.toString(code) : otherwise;
    }

    /** The rest of the token may be the story's, as when it prints {@code >} after the name {@code <b}. */
    private boolean beginsInName(String text, Matcher token) {
        for (String name : names) {
            int at = text.lastIndexOf(name, token.start());
            if (at >= 0 && at + name.length() > token.start()) {
                return true;
            }
        }
        return false;
    }

    static boolean mayHoldMarkup(String text) {
        return text.indexOf('<') >= 0 || text.indexOf('&') >= 0;
    }

    /** Text that fits in a row and holds no control codes. */
    static String safe(String text) {
        return SafeText.of(text.replace('\t', ' ').replace('\n', ' '));
    }
}
