package dev.dormouse.compiler.internal.translation;

import static dev.dormouse.compiler.internal.translation.SlotFinder.endOfLogic;
import static dev.dormouse.compiler.internal.translation.SlotFinder.skipSpaces;
import static dev.dormouse.compiler.internal.translation.TemplateParser.quote;

import dev.dormouse.compiler.internal.units.Piece;
import dev.dormouse.compiler.internal.units.Piece.Slot;
import dev.dormouse.compiler.internal.units.TranslationCode;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.language.PluralRules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses ICU's {@code plural}, {@code selectordinal} and {@code select} inside a translation. */
final class SelectionParser {
    private static final Pattern HEAD =
            Pattern.compile("([^{}]*?),\\h*(plural|selectordinal|select)\\h*,\\h*(?:offset:\\h*(\\d{1,6}))?");
    private static final Pattern KEY = Pattern.compile("([^{}\\h]+)\\h*\\{");
    private static final Pattern EXACT = Pattern.compile("=-?\\d{1,9}");
    private static final Pattern STRING = Pattern.compile("\"[^\"]*\"");
    private static final String OTHER = "other";

    /** Every category that whole numbers of an ordinary size have shows below this. */
    private static final int SAMPLES = 125;

    private record Plural(int argument, int offset) {}

    private final TemplateParser parser;
    private final LanguageBuilder language;
    private final List<Plural> plurals = new ArrayList<>();

    SelectionParser(TemplateParser parser, LanguageBuilder language) {
        this.parser = parser;
        this.language = language;
    }

    boolean isInPlural() {
        return !plurals.isEmpty();
    }

    /** Adds what {@code #} prints. */
    void number(Template template) {
        Plural plural = plurals.get(plurals.size() - 1);
        template.add(Language.NUMBER, plural.argument(), plural.offset());
    }

    /** Call this after an opening brace. Returns false, and reads nothing, if no selection starts there. */
    boolean parse(Template template) throws TranslationError {
        Matcher head = HEAD.matcher(parser.text).region(parser.at, parser.text.length());
        if (!head.lookingAt() || STRING.matcher(head.group(1)).replaceAll("").contains(":")) {
            return false;
        }
        String kind = head.group(2);
        int argument = argument(head.group(1));
        int offset = head.group(3) == null ? 0 : Integer.parseInt(head.group(3));
        parser.at = head.end();
        if (kind.equals("select")) {
            add(cases(), argument, Language.IF_TEXT, 0, template);
            return true;
        }
        plurals.add(new Plural(argument, offset));
        Map<String, Template> cases = cases();
        plurals.remove(plurals.size() - 1);
        checkCategories(cases.keySet(), kind.equals("plural") ? language.cardinals : language.ordinals, offset);
        add(cases, argument, kind.equals("plural") ? Language.IF_CARDINAL : Language.IF_ORDINAL, offset, template);
        return true;
    }

    private int argument(String expression) throws TranslationError {
        Predicate<Slot> prints = slot ->
                slot.kind() == Piece.Kind.PRINT && endOfLogic(slot.logic(), expression, 0) == expression.length();
        Slot sure = parser.slots.inScope(prints);
        Integer shared = language.sharedVariable(expression.strip());
        if (sure == null && shared != null) {
            return ~shared;
        }
        Slot slot = parser.slots.anywhere(prints);
        if (slot == null) {
            throw new TranslationError(
                    TranslationCode.OTHER_LOGIC,
                    quote(expression.strip()) + " cannot decide the wording here",
                    "use an expression that this unit's source prints, or a `VAR` that is not `#@secret`, `#@local` or a table");
        }
        return slot.number();
    }

    /** Only one case is printed, so each matches the source's slots from the same point. */
    private Map<String, Template> cases() throws TranslationError {
        Map<String, Template> cases = new LinkedHashMap<>();
        BitSet usedBefore = parser.slots.used;
        BitSet usedAfter = new BitSet();
        parser.at = skipSpaces(parser.text, parser.at);
        while (!parser.text.startsWith("}", parser.at)) {
            Matcher key =
                    KEY.matcher(parser.text).region(Math.min(parser.at, parser.text.length()), parser.text.length());
            if (!key.lookingAt()) {
                throw refusal(
                        "each case is a word and then its text in braces", "write `one {…} other {…}`, with no commas");
            }
            parser.at = key.end();
            parser.slots.used = (BitSet) usedBefore.clone();
            if (cases.put(key.group(1), parser.pieces("}")) != null) {
                throw refusal("the case " + quote(key.group(1)) + " is given twice", "remove one of them");
            }
            usedAfter.or(parser.slots.used);
            parser.at = skipSpaces(parser.text, parser.at + 1);
        }
        parser.at++;
        parser.slots.used = usedAfter;
        if (!cases.containsKey(OTHER)) {
            throw refusal("there is no case `other`", "add `other {…}`, which is used when no other case fits");
        }
        return cases;
    }

    private void checkCategories(Set<String> keys, PluralRules rules, int offset) throws TranslationError {
        for (String key : keys) {
            if (!PluralRules.CATEGORIES.contains(key) && !EXACT.matcher(key).matches()) {
                throw refusal(
                        quote(key) + " is not a plural category",
                        "use " + String.join(", ", PluralRules.CATEGORIES) + ", or a whole number such as `=0`");
            }
        }
        Set<String> missing = new TreeSet<>();
        for (int number = offset; number < offset + SAMPLES; number++) {
            String category = PluralRules.CATEGORIES.get(rules.categoryOf(Integer.toString(number - offset)));
            if (!keys.contains(category) && !keys.contains("=" + number) && missing.add(category)) {
                parser.warnings.add(new TranslationError(
                        TranslationCode.MISSING_PLURAL,
                        "there is no case `" + category + "`, which `" + language.tag + "` uses for " + number,
                        "add `" + category + " {…}`, unless `other` is right for such numbers"));
            }
        }
    }

    /** Exact numbers go before categories, wherever they were written. */
    private static void add(Map<String, Template> cases, int argument, int test, int offset, Template template) {
        List<String> keys = new ArrayList<>(cases.keySet());
        keys.remove(OTHER);
        keys.sort(Comparator.comparing(key -> key.startsWith("=")));
        Template rest = Objects.requireNonNull(cases.get(OTHER));
        for (String key : keys) {
            Template body = Objects.requireNonNull(cases.get(key));
            body.jump(rest.size());
            Template before = new Template();
            if (test == Language.IF_TEXT) {
                before.addIf(test, argument, 0, key, body);
            } else if (key.startsWith("=")) {
                before.addIf(Language.IF_EQUAL, argument, Integer.parseInt(key.substring(1)), "", body);
            } else {
                before.addIf(test, argument, Language.category(PluralRules.CATEGORIES.indexOf(key), offset), "", body);
            }
            before.add(rest);
            rest = before;
        }
        template.add(rest);
    }

    private static TranslationError refusal(String message, String help) {
        return new TranslationError(TranslationCode.BAD_SELECTION, message, help);
    }
}
