package dev.dormouse.stories.translation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.PluralRules.PluralType;
import com.ibm.icu.util.ULocale;
import dev.dormouse.compiler.internal.translation.Cldr;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.language.PluralRules;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The compiled rules against ICU4J's own evaluation of them. */
class PluralTest {
    private static final double[] NUMBERS = DoubleStream.concat(
                    IntStream.rangeClosed(-3, 230).asDoubleStream(),
                    DoubleStream.of(
                            0.1, 0.5, 1.5, 2.25, 3.14, 10.1, 11.11, 21.5, 1000, 1001, 1_000_000, 2_000_000, 100_000))
            .toArray();

    private static String print(double number) {
        return number == (int) number ? Integer.toString((int) number) : Double.toString(number);
    }

    @Test
    void everyLanguageHasIcusCategories() {
        for (ULocale locale : com.ibm.icu.text.PluralRules.getAvailableULocales()) {
            String tag = locale.toLanguageTag();
            Map.of(PluralType.CARDINAL, Cldr.cardinals(tag), PluralType.ORDINAL, Cldr.ordinals(tag))
                    .forEach((type, ours) -> {
                        var icu = com.ibm.icu.text.PluralRules.forLocale(ULocale.forLanguageTag(tag), type);
                        for (double number : NUMBERS) {
                            assertEquals(
                                    icu.select(number),
                                    PluralRules.CATEGORIES.get(ours.categoryOf(print(number))),
                                    () -> tag + " " + type + " " + number);
                        }
                    });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pl", "ar", "ja", "en", "cy"})
    void aStoryPrintsWhatMessageFormatDoes(String language) {
        String cases = "=7 {seven} zero {z} one {o} two {t} few {f} many {m} other {x}}";
        String message = "{n, plural, " + cases + " {n, selectordinal, " + cases;
        Program program = TranslationTest.translate(language, "VAR n = 0\n{n} left", "{n} left", message)
                .program();
        MessageFormat icu = new MessageFormat(message, ULocale.forLanguageTag(language));
        for (double number : NUMBERS) {
            Story story = program.start(0);
            story.setLanguage(language);
            story.set("n", number == (int) number ? Value.of((int) number) : Value.of((float) number));

            assertEquals(
                    List.of(icu.format(Map.<String, Object>of("n", number))),
                    TranslationTest.lines(story),
                    print(number));
        }
    }
}
