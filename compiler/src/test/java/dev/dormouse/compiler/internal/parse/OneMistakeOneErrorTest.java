package dev.dormouse.compiler.internal.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.InkCompiler;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a broken line would have declared must not be missed by the lines that use it. */
class OneMistakeOneErrorTest {
    private static List<String> codes(String source) {
        return InkCompiler.compileText(source).diagnostics().stream()
                .map(Diagnostic::code)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-> the_hall.door\n=== the hall ===\n= door\n-> END",
                "-> shop(1, 2)\n=== shop(gold silver; ===\n{gold} {silver}\n-> END",
                "{add(1, 2)}\n=== function add(a, b ===\n~ return a + b",
                "{add(1, 2)}\n=== fucntion add(a, b) ===\n~ return a + b",
                "{add(1, 2)}\n= function add(a, b) ===\n~ return a + b",
                "VAR gold coins = 1\n~ gold_coins++\n{gold_coins}",
                "VAR gold = 1 +\n~ gold++\n{gold}",
                "~ temp count = (1\n{count}",
                "LIST moods = calm,\n  very cross, glad\n{moods ? glad} {moods.calm}",
                "EXTERNAL beep\n~ beep(1)",
                "* (ask) [Ask -> END\n- {ask}",
                "{1 = 1:\n  ~ temp count = 1\n  * (ask) Ask -> END\n}\n{count} {ask}",
                "-> hall\n=== hall ===\nGo. -> the yard"
            })
    void syntaxErrorCausesNoOthers(String source) {
        assertEquals(
                List.of("E01"),
                codes(source).stream().map(code -> code.substring(0, 3)).toList(),
                source);
    }

    @Test
    void linesUnderABrokenHeadingAreStillChecked() {
        assertEquals(List.of("E0110", "E0204"), codes("-> the_hall\n=== the hall ===\n-> nowhere"));
    }
}
