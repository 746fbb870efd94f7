package dev.dormouse.compiler.internal.translation;

import static dev.dormouse.compiler.internal.translation.SlotFinder.endOfLogic;

import dev.dormouse.compiler.internal.units.Piece;
import dev.dormouse.compiler.internal.units.Piece.Slot;
import dev.dormouse.compiler.internal.units.SourceUnit;
import dev.dormouse.compiler.internal.units.TranslationCode;
import dev.dormouse.compiler.internal.units.UnitText;
import dev.dormouse.runtime.internal.language.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Parses the translation of one line or choice. It needs no grammar of expressions: braces must start with the very
 * logic of one of the source's slots.
 */
final class TemplateParser {
    private static final int MAX_DEPTH = 100;
    private static final int QUOTED_CHARS = 40;

    /** How a conditional starts. In ink, a colon there has to be escaped to be text. */
    private static final Pattern CONDITION = Pattern.compile("\\s*(not\\s+)?[\\w.]+(\\s*[=!<>?(][^:|{}]*)?:");

    final String text;
    final SlotFinder slots;
    final List<TranslationError> warnings = new ArrayList<>();
    int at;
    int glue;

    private final SourceUnit unit;
    private final SelectionParser selections;
    private int depth;

    TemplateParser(SourceUnit unit, String text, LanguageBuilder language) {
        this.unit = unit;
        this.text = text;
        slots = new SlotFinder(unit);
        selections = new SelectionParser(this, language);
    }

    /** Reads one of the unit's three parts, in which the source's given parts are in scope, the nearest last. */
    Template part(String closers, List<List<Piece>> scopes) throws TranslationError {
        slots.scopes.clear();
        scopes.forEach(slots.scopes::push);
        return pieces(closers);
    }

    /** Reads up to one of the closers, or to the end. */
    Template pieces(String closers) throws TranslationError {
        if (++depth > MAX_DEPTH) {
            throw syntax("these braces are nested more than " + MAX_DEPTH + " deep", "");
        }
        Template template = new Template();
        StringBuilder words = new StringBuilder();
        while (at < text.length() && closers.indexOf(text.charAt(at)) < 0) {
            char c = text.charAt(at);
            if (c == '{' || (c == '#' && selections.isInPlural())) {
                template.text(words);
                words.setLength(0);
                at++;
                if (c == '#') {
                    selections.number(template);
                } else {
                    braces(template);
                }
            } else if (text.startsWith("<>", at)) {
                glue++;
                at += 2;
            } else {
                checkIsText(c);
                at += c == '\\' && at + 1 < text.length() ? 1 : 0;
                words.append(text.charAt(at++));
            }
        }
        template.text(words);
        depth--;
        return template;
    }

    private void checkIsText(char c) throws TranslationError {
        if (c == '#' || text.startsWith("->", at) || text.startsWith("<-", at)) {
            String sign = c == '#' ? "#" : text.substring(at, at + 2);
            throw new TranslationError(
                    TranslationCode.OTHER_LOGIC,
                    "a translation cannot add a " + (c == '#' ? "tag" : "divert") + ", which is what `" + sign
                            + "` starts",
                    "to print it, write `\\" + sign + "`");
        }
        boolean bracket = depth == 1 && unit.kind() == SourceUnit.Kind.CHOICE && (c == '[' || c == ']');
        if (c == '}' || c == '|' || bracket) {
            throw syntax("this `" + c + "` is out of place", "to print it, write `\\" + c + "`");
        }
    }

    private void braces(Template template) throws TranslationError {
        int start = at;
        int close = scanBranches(start)[0];
        if (selections.parse(template)) {
            return;
        }
        Slot print = slots.anywhere(slot -> slot.kind() == Piece.Kind.PRINT && endsWith(slot, start, '}'));
        if (print != null) {
            at = endOfLogic(print.logic(), text, start) + 1;
            use(print, template);
            return;
        }
        Predicate<Slot> alike = slot -> slot.kind() == Piece.Kind.CONDITION && endsWith(slot, start, ':');
        Slot first = slots.anywhere(alike);
        if (first != null) {
            at = endOfLogic(first.logic(), text, start) + 1;
        } else {
            at = UnitText.endOfAnnotation(text, start);
            String annotation = text.substring(start, at);
            alike = slot -> slot.kind() == Piece.Kind.SEQUENCE
                    && endOfLogic(slot.logic(), annotation, 0) == annotation.length();
            boolean isSequence = at > start
                    || (scanBranches(at)[1] > 1
                            && !CONDITION.matcher(text).region(at, close).lookingAt());
            first = isSequence ? slots.anywhere(alike) : null;
        }
        if (first == null) {
            throw otherLogic(text.substring(start - 1, close + 1));
        }
        int count = scanBranches(at)[1];
        Slot slot = slots.anywhere(alike.and(other -> other.branches().size() == count));
        if (slot == null) {
            throw new TranslationError(
                    TranslationCode.OTHER_LOGIC,
                    quote(text.substring(start - 1, close + 1)) + " has " + count
                            + (count == 1 ? " branch" : " branches") + ", and the source has "
                            + first.branches().size(),
                    "keep the same number of `|`; a branch may be empty");
        }
        use(slot, template);
        branches(slot, template);
    }

    private boolean endsWith(Slot slot, int start, char mark) {
        int end = endOfLogic(slot.logic(), text, start);
        return end >= 0 && end < text.length() && text.charAt(end) == mark;
    }

    /** The index of the closing brace, and the number of branches before it. */
    private int[] scanBranches(int from) throws TranslationError {
        int branches = 1;
        int open = 1;
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            i += c == '\\' ? 1 : 0;
            open += c == '{' ? 1 : c == '}' ? -1 : 0;
            branches += c == '|' && open == 1 ? 1 : 0;
            if (open == 0) {
                return new int[] {i, branches};
            }
        }
        throw syntax("a `{` is never closed", "add the `}`, or write `\\{` to print a brace");
    }

    private void use(Slot slot, Template template) {
        slots.used.set(slot.number());
        template.add(Language.SLOT, slot.number(), 0);
    }

    private void branches(Slot slot, Template template) throws TranslationError {
        for (int branch = 0; branch < slot.branches().size(); branch++) {
            List<Piece> source = slot.branches().get(branch);
            slots.scopes.push(source);
            Template body = pieces("|}");
            slots.scopes.pop();
            at++;
            if (source.contains(new Piece.Exit()) && !endsUnit(slot)) {
                body.jump(Template.TO_END);
            }
            template.addIf(Language.IF_BRANCH, slot.number(), branch, "", body);
        }
    }

    /** A divert in the last braces cuts nothing off in the source, so it must cut nothing off here. */
    private boolean endsUnit(Slot slot) {
        List<Piece> last = new ArrayList<>(unit.chosen().isEmpty() ? unit.start() : unit.chosen());
        last.removeIf(piece -> piece instanceof Piece.Text words && words.text().isBlank());
        return !last.isEmpty() && last.get(last.size() - 1) instanceof Slot other && other.number() == slot.number();
    }

    private TranslationError otherLogic(String braces) {
        List<String> known = slots.all.stream()
                .map(slot -> switch (slot.kind()) {
                    case PRINT -> quote("{" + slot.logic() + "}");
                    case CONDITION -> quote("{" + slot.logic() + ": …}");
                    case SEQUENCE -> quote("{" + slot.logic() + "…|…}");
                })
                .distinct()
                .toList();
        return new TranslationError(
                TranslationCode.OTHER_LOGIC,
                quote(braces) + " is not in the source of this unit",
                known.isEmpty()
                        ? "the source has no braces; to print one, write `\\{`"
                        : "names and logic stay as they are; the source has " + String.join(", ", known));
    }

    static String quote(String text) {
        return "`"
                + (text.codePointCount(0, text.length()) > QUOTED_CHARS
                        ? text.substring(0, text.offsetByCodePoints(0, QUOTED_CHARS)) + "…"
                        : text)
                + "`";
    }

    static TranslationError syntax(String message, String help) {
        return new TranslationError(TranslationCode.BAD_SYNTAX, message, help);
    }
}
