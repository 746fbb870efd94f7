package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.console.Console;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** Where the transcript goes: straight to standard output until there is a prompt, and then above that. */
final class TerminalOutput {
    private @Nullable Console console;
    private int consoleColumns;
    private @Nullable LivePrompt prompt;

    void printTo(Console output, int columns) {
        console = output;
        consoleColumns = columns;
    }

    void printAbove(LivePrompt livePrompt) {
        prompt = livePrompt;
    }

    int columns() {
        return prompt != null ? prompt.getTerminal().getColumns() : consoleColumns;
    }

    void print(List<AttributedString> rows) {
        if (prompt != null) {
            prompt.printAbove(ansi(rows));
        } else if (console != null) {
            console.print(ansi(rows));
            console.flush();
        }
    }

    /** JLine's own {@code toAnsi} would swap a story's box-drawing characters for look-alikes. */
    private static String ansi(List<AttributedString> rows) {
        StringBuilder text = new StringBuilder();
        for (AttributedString row : rows) {
            for (int start = 0; start < row.length(); start = row.runLimit(start)) {
                AttributedStyle style = row.styleAt(start);
                String run = row.substring(start, row.runLimit(start)).toString();
                text.append(
                        style.equals(AttributedStyle.DEFAULT) ? run : "\033[" + style.toAnsi() + "m" + run + "\033[0m");
            }
            text.append('\n');
        }
        return text.toString();
    }
}
