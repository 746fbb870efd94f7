package dev.dormouse.compiler.internal.translation;

import com.ibm.icu.text.PluralRules.PluralType;
import com.ibm.icu.util.ULocale;
import dev.dormouse.runtime.internal.language.PluralRules;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What CLDR knows of a language. This is the only class that loads ICU4J. */
public final class Cldr {
    private static final Pattern TAG = Pattern.compile("[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*");
    private static final Pattern RELATION = Pattern.compile("([a-z])(?: % (\\d+))? (!?=) ([\\d.,]+)");

    private Cldr() {}

    /** The usual spelling of a tag, also from gettext's {@code pt_BR} or {@code sr@latin}; null if it is none. */
    public static @Nullable String tag(String written) {
        String tag = written.strip()
                .replaceFirst("\\.[\\w-]+", "")
                .replace('_', '-')
                .replaceFirst("^(\\w+)(.*)@latin$", "$1-Latn$2")
                .replace('@', '-');
        return TAG.matcher(tag).matches() ? ULocale.forLanguageTag(tag).toLanguageTag() : null;
    }

    /** The language at the end of a name such as {@code story.fr.po} or {@code pt_BR.csv}. */
    static @Nullable String tagInFileName(String fileName) {
        Matcher name = Pattern.compile("(?:^|[/\\\\._ -])(([a-z]{2})(?:[_-][A-Z][A-Za-z]{1,3})?)\\.\\w+$")
                .matcher(fileName);
        return name.find() && List.of(ULocale.getISOLanguages()).contains(name.group(2)) ? tag(name.group(1)) : null;
    }

    static boolean isRightToLeft(String tag) {
        return ULocale.forLanguageTag(tag).isRightToLeft();
    }

    public static PluralRules cardinals(String tag) {
        return compile(tag, PluralType.CARDINAL);
    }

    public static PluralRules ordinals(String tag) {
        return compile(tag, PluralType.ORDINAL);
    }

    /** ICU4J gives the rules in CLDR's syntax, such as {@code one: i = 1 and v = 0 @integer 1; other: …}. */
    private static PluralRules compile(String tag, PluralType type) {
        String rules = com.ibm.icu.text.PluralRules.forLocale(ULocale.forLanguageTag(tag), type)
                .toString();
        IntArrayList tests = new IntArrayList();
        for (String rule : rules.split(";", -1)) {
            String[] parts = rule.replaceFirst("@.*", "").split(":", 2);
            int category = PluralRules.CATEGORIES.indexOf(parts[0].strip());
            if (category == PluralRules.OTHER) {
                continue;
            }
            for (String condition : parts[1].split(" or ", -1)) {
                int join = PluralRules.STARTS_CONDITION;
                for (String relation : condition.split(" and ", -1)) {
                    addRelation(category, join | PluralRules.STARTS_RELATION, relation.strip(), tests);
                    join = 0;
                }
            }
        }
        return new PluralRules(tests.toIntArray());
    }

    private static void addRelation(int category, int firstJoin, String text, IntArrayList tests) {
        Matcher relation = RELATION.matcher(text);
        if (!relation.matches()) {
            throw new IllegalStateException("ICU4J has a plural rule of an unknown form: " + text);
        }
        int join = firstJoin;
        for (String range : relation.group(4).split(",", -1)) {
            String[] ends = range.split("\\.\\.", -1);
            tests.add(category);
            tests.add(join | (relation.group(3).equals("!=") ? PluralRules.NEGATED : 0));
            tests.add(PluralRules.OPERANDS.indexOf(relation.group(1)));
            tests.add(relation.group(2) == null ? 0 : Integer.parseInt(relation.group(2)));
            tests.add(Integer.parseInt(ends[0]));
            tests.add(Integer.parseInt(ends[ends.length - 1]));
            join = 0;
        }
    }
}
