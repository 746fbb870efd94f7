package dev.dormouse.compiler.internal.translation;

import static dev.dormouse.runtime.internal.language.Language.INSTRUCTION_WORDS;
import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.units.Piece;
import dev.dormouse.compiler.internal.units.SourceUnit;
import dev.dormouse.compiler.internal.units.TranslationCode;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.language.PluralRules;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.vm.Executable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles translations, one unit at a time, into a {@link Language}. */
final class LanguageBuilder {
    private static final Pattern LETTER_IN_PARTS = Pattern.compile("\\p{L}[\\p{M}\\u1160-\\u11FF]++");

    final String tag;
    final PluralRules cardinals;
    final PluralRules ordinals;

    private final Executable program;
    private final int[] templates;
    private final boolean onlyShown;
    private final IntArrayList code = new IntArrayList();
    private final Map<String, Integer> texts = new LinkedHashMap<>();

    LanguageBuilder(String tag, Executable program) {
        this.tag = tag;
        this.program = program;
        onlyShown = Global.anyShown(program.bytecode().globals());
        cardinals = Cldr.cardinals(tag);
        ordinals = Cldr.ordinals(tag);
        templates = new int[program.units().size()];
        Arrays.fill(templates, NONE);
    }

    /** The index of a global that a translation may read. */
    @Nullable
    Integer sharedVariable(String name) {
        int global = program.names().global(name);
        return global != NONE
                        && program.bytecode().globals().get(global).marks().mayDecideWording(onlyShown)
                ? global
                : null;
    }

    /** Returns the warnings. A translation that equals its source needs no template. */
    List<TranslationError> add(SourceUnit unit, String translation) throws TranslationError {
        // A line break in a cell is layout, as a unit is one line.
        String text = translation.trim().replace('\n', ' ').replace('\r', ' ');
        text = isComposed(text) || !isComposed(unit.text()) ? text : compose(text);
        if (text.equals(unit.text())) {
            return List.of();
        }
        if (unit.kind() == SourceUnit.Kind.STRING || unit.kind() == SourceUnit.Kind.LIST_ITEM) {
            addTerm(unit, text);
            return List.of();
        }
        boolean choice = unit.kind() == SourceUnit.Kind.CHOICE;
        String space =
                trailingSpace(unit.chosen().isEmpty() && unit.choiceOnly().isEmpty() ? unit.start() : unit.chosen());
        boolean dropsSpace =
                !space.isEmpty() && text.endsWith("<>") && !unit.text().endsWith("<>");
        TemplateParser parser = new TemplateParser(
                unit, (choice ? "" : leadingSpace(unit.start())) + text + (dropsSpace ? "" : space), this);
        Template start = parser.part(choice ? "[" : "", List.of(unit.start()));
        if (choice) {
            addChoice(unit, parser, start);
        } else {
            link(unit.entry(), start);
        }
        boolean hasGlue = parser.glue > (dropsSpace ? 1 : 0);
        if (hasGlue != unit.hasGlue()) {
            parser.warnings.add(new TranslationError(
                    TranslationCode.GLUE_CHANGED,
                    "this translation " + (hasGlue ? "adds" : "leaves out the source's")
                            + " glue, but lines are joined as in the source",
                    "keep `<>` where the source has it, with any space that the join needs"));
        }
        return parser.warnings;
    }

    private static boolean isComposed(String text) {
        return Normalizer.isNormalized(text, Normalizer.Form.NFC);
    }

    /**
     * Some editors store an accent apart from its letter, and a name would then not match the story's. Other characters
     * stay, as normalising them would swap some Japanese ones for others.
     */
    private static String compose(String text) {
        return LETTER_IN_PARTS
                .matcher(text)
                .replaceAll(
                        parts -> Matcher.quoteReplacement(Normalizer.normalize(parts.group(), Normalizer.Form.NFC)));
    }

    private void addTerm(SourceUnit unit, String text) throws TranslationError {
        if (text.contains("{") && !unit.text().contains("{")) {
            throw new TranslationError(
                    TranslationCode.OTHER_LOGIC,
                    "the translation of a string or a list item is plain text, with no `{…}`",
                    "put a `select` or a `plural` in the line that prints it");
        }
        Template term = new Template();
        term.text(leadingSpace(unit.start()) + text + trailingSpace(unit.start()));
        link(unit.entry(), term);
    }

    private void addChoice(SourceUnit unit, TemplateParser parser, Template start) throws TranslationError {
        Template choiceOnly = new Template();
        Template chosen = new Template();
        boolean bracketed = parser.at < parser.text.length();
        if (bracketed) {
            parser.at++;
            choiceOnly = parser.part("]", List.of(unit.start(), unit.choiceOnly()));
            if (parser.at++ == parser.text.length()) {
                throw TemplateParser.syntax("a `[` is never closed", "add the `]`, or write `\\[` to print a bracket");
            }
            chosen = parser.part("", List.of(unit.start(), unit.chosen()));
        }
        Template offered = start.then(choiceOnly);
        Template taken = start.then(chosen);
        int shared = countSlots(unit.start());
        int onOffer = shared + countSlots(unit.choiceOnly());
        boolean printsWhenTaken = unit.chosenEntry() != NONE;
        if (offered.usesSlot(onOffer, Integer.MAX_VALUE) || (printsWhenTaken && taken.usesSlot(shared, onOffer))) {
            throw new TranslationError(
                    TranslationCode.OTHER_LOGIC,
                    "a `{…}` has moved to a part of the choice where its value is not known",
                    "what the source has inside its `[…]` stays inside, and what it has after them stays after");
        }
        boolean offersText = !unit.start().isEmpty() || !unit.choiceOnly().isEmpty();
        if ((offersText && offered.isBlank()) || (printsWhenTaken ? taken.isBlank() : !chosen.isBlank())) {
            throw TemplateParser.syntax(
                    "the brackets differ from the source's, so some text would be missing",
                    "text before `[…]` is offered and printed, text inside is only offered, and text after is only printed");
        }
        link(unit.entry(), offered);
        if (printsWhenTaken) {
            link(unit.chosenEntry(), taken);
        }
    }

    private static int countSlots(List<Piece> pieces) {
        List<Piece.Slot> slots = new ArrayList<>();
        SourceUnit.addSlots(pieces, slots);
        return slots.size();
    }

    /** Files do not keep the spaces at a text's ends, such as the one before a divert, so they come from the source. */
    private static String leadingSpace(List<Piece> pieces) {
        return !pieces.isEmpty()
                        && pieces.get(0) instanceof Piece.Text text
                        && (text.text().startsWith(" ") || text.text().startsWith("\t"))
                ? " "
                : "";
    }

    private static String trailingSpace(List<Piece> pieces) {
        String last = !pieces.isEmpty() && pieces.get(pieces.size() - 1) instanceof Piece.Text text ? text.text() : "";
        return last.endsWith(" ") || last.endsWith("\t") ? " " : "";
    }

    private void link(int entry, Template template) {
        templates[entry] = code.size();
        int end = code.size() + INSTRUCTION_WORDS * template.size();
        for (Template.Instruction instruction : template.instructions) {
            int operation = instruction.operation();
            int target = instruction.skipped() == Template.TO_END
                    ? end
                    : code.size() + INSTRUCTION_WORDS * (1 + instruction.skipped());
            code.add(operation);
            code.add(instruction.argument());
            code.add(
                    operation == Language.TEXT || operation == Language.IF_TEXT
                            ? texts.computeIfAbsent(instruction.text(), unused -> texts.size())
                            : instruction.operand());
            code.add(operation >= Language.JUMP ? target : 0);
        }
        code.addElements(code.size(), new int[] {Language.END, 0, 0, 0});
    }

    Language build() {
        return new Language(
                tag,
                Cldr.isRightToLeft(tag),
                program.units().checksum(),
                cardinals,
                ordinals,
                templates,
                code.toIntArray(),
                List.copyOf(texts.keySet()));
    }
}
