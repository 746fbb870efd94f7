package dev.dormouse.runtime.internal.language;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One compiled translation of one program. Each translated unit has a <em>template</em>: instructions of four words,
 * which are an operation, two operands and a forward jump. An <em>argument</em> is a slot, or below zero the
 * complement of a global.
 *
 * @param tag such as {@code fr} or {@code pt-BR}
 * @param unitsChecksum the {@link UnitIndex#checksum} of the program that it was compiled for
 * @param templates for each unit, where its template starts in {@code code}; below zero if it has none
 * @param shownTexts for each unit, its {@link #constantText} as it was last shown. A race only repeats the work.
 */
public record Language(
        String tag,
        boolean rightToLeft,
        int unitsChecksum,
        PluralRules cardinals,
        PluralRules ordinals,
        int[] templates,
        int[] code,
        List<String> texts,
        @Nullable String[] shownTexts) {
    /** The story as it was written. */
    public static final Language SOURCE = builtIn("");

    /** The source with accents on every letter that a translation could change. */
    public static final Language PSEUDO = builtIn("pseudo");

    public static final int INSTRUCTION_WORDS = 4;

    /** The last instruction of a template. */
    public static final int END = 0;

    /** Prints the text that is the second operand. */
    public static final int TEXT = 1;

    /** Prints what the expression of the slot that is the first operand printed. */
    public static final int SLOT = 2;

    /** Prints an argument as a number, less the second operand. */
    public static final int NUMBER = 3;

    public static final int JUMP = 4;

    /** Jumps unless a slot took the branch that is the second operand. */
    public static final int IF_BRANCH = 5;

    /** Jumps unless an argument is spelt like the text that is the second operand. */
    public static final int IF_TEXT = 6;

    /** Jumps unless an argument equals the number that is the second operand. */
    public static final int IF_EQUAL = 7;

    /** Jumps unless an argument has a plural category. The second operand is made by {@link #category}. */
    public static final int IF_CARDINAL = 8;

    public static final int IF_ORDINAL = 9;

    static final int CATEGORY_BITS = 3;

    public Language(
            String tag,
            boolean rightToLeft,
            int unitsChecksum,
            PluralRules cardinals,
            PluralRules ordinals,
            int[] templates,
            int[] code,
            List<String> texts) {
        this(
                tag,
                rightToLeft,
                unitsChecksum,
                cardinals,
                ordinals,
                templates,
                code,
                texts,
                new String[templates.length]);
    }

    /** The second operand of a plural test. The offset is subtracted from the argument first. */
    public static int category(int category, int offset) {
        return offset << CATEGORY_BITS | category;
    }

    private static Language builtIn(String tag) {
        PluralRules none = new PluralRules(new int[0]);
        return new Language(tag, false, 0, none, none, new int[0], new int[0], List.of());
    }

    /**
     * Picks a language by its tag, in any case. {@code fr-CA} gives {@code fr} if that is all there is.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Language find(List<Language> languages, String tag) {
        String wanted = tag.replace('_', '-');
        if (wanted.isEmpty() || wanted.equalsIgnoreCase(PSEUDO.tag)) {
            return wanted.isEmpty() ? SOURCE : PSEUDO;
        }
        for (int end = wanted.length(); end > 0; end = wanted.lastIndexOf('-', end - 1)) {
            for (Language language : languages) {
                if (language.tag.equalsIgnoreCase(wanted.substring(0, end))) {
                    return language;
                }
            }
        }
        StringBuilder known = new StringBuilder();
        for (Language language : languages) {
            known.append(language.tag).append(", ");
        }
        throw new IllegalArgumentException("the story has no translation into `" + tag + "`; it has " + known
                + (known.length() == 0 ? "only " : "and ") + PSEUDO.tag);
    }

    /** The languages with another added, which replaces any with its tag. */
    public static List<Language> with(List<Language> languages, Language added) {
        List<Language> all = new ArrayList<>();
        for (Language language : languages) {
            if (!language.tag.equalsIgnoreCase(added.tag)) {
                all.add(language);
            }
        }
        all.add(added);
        return List.copyOf(all);
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isSource() {
        return this == SOURCE;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isPseudo() {
        return this == PSEUDO;
    }

    /** Where a unit's template starts, or a negative number. */
    public int template(int unit) {
        return unit == NONE || unit >= templates.length ? NONE : templates[unit];
    }

    /** The global that the instruction at an index reads, or a negative number. */
    public int globalAt(int at) {
        return code[at] == NUMBER || code[at] >= IF_TEXT ? ~code[at + 1] : NONE;
    }

    public @Nullable String shownText(int unit) {
        return unit == NONE || unit >= shownTexts.length ? null : shownTexts[unit];
    }

    public void keepShownText(int unit, @Nullable String text) {
        shownTexts[unit] = text;
    }

    /** The whole text of a unit whose translation has no logic; null for any other. */
    public @Nullable String constantText(int unit) {
        int at = template(unit);
        return at >= 0 && code[at] == TEXT && code[at + INSTRUCTION_WORDS] == END ? texts.get(code[at + 2]) : null;
    }
}
