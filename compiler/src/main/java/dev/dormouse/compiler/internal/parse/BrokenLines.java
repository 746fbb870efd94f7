package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.ChoiceContext;
import dev.dormouse.compiler.internal.parse.InkParser.HeadingContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Recovers what it can from a line that did not parse, so that its mistake causes no further errors. */
final class BrokenLines {
    private static final int MAX_WORDS_IN_A_NAME = 5;

    private BrokenLines() {}

    static void add(BuildState state, LineContext line, WeaveBuilder weave) {
        StrippedSource source = state.source();
        int start = line.start.getStartIndex();
        int end = ErrorRecovery.endOf(line);
        Span span = source.trimmedSpan(start, end);
        ChoiceContext choice = line.choice();
        if (choice == null) {
            weave.statements().add(new Statement.Broken(span, declaredNames(source, start, end)));
            return;
        }
        List<Statement> broken = List.of(new Statement.Broken(span, declaredNames(source, source.lineEnd(start), end)));
        int depth = LineBuilder.depthOf(state, choice.start);
        Name label = LineBuilder.label(state, choice.LABEL());
        weave.add(new WeavePoint.Choice(
                span, depth, label, false, false, List.of(), List.of(), List.of(), broken, List.of()));
    }

    /** The names that lines seem to declare. */
    private static List<String> declaredNames(StrippedSource source, int start, int end) {
        List<String> names = new ArrayList<>();
        for (int line = start; line < end; line = source.lineEnd(line) + 1) {
            int first = line;
            while ("*+-~ \t".indexOf(source.at(first)) >= 0) {
                first++;
            }
            int word = source.wordEnd(first);
            String keyword = source.at(first) == '(' ? "(" : source.text(first, word);
            switch (keyword) {
                case "LIST" -> {
                    names.addAll(words(source, word, end));
                    return names;
                }
                case "VAR", "CONST", "EXTERNAL", "temp", "(" -> {
                    int nameEnd = first + 1;
                    while ("=()\n".indexOf(source.at(nameEnd)) < 0) {
                        nameEnd++;
                    }
                    List<String> words = words(source, word, nameEnd);
                    addJoined(words, 0, Math.min(words.size(), MAX_WORDS_IN_A_NAME));
                    names.addAll(words);
                }
                default -> {}
            }
        }
        return names;
    }

    /** The names that a heading may have been meant to declare. */
    static List<String> namesIn(StrippedSource source, HeadingContext heading) {
        List<String> names = words(source, heading.start.getStartIndex(), ErrorRecovery.endOf(heading));
        int first = heading.FUNCTION() == null ? 0 : 1;
        addJoined(names, first, Math.min(names.size(), first + MAX_WORDS_IN_A_NAME));
        return names;
    }

    /** Adds what a name that was written as several words may be called elsewhere. */
    private static void addJoined(List<String> words, int first, int end) {
        for (int last = first + 2; last <= end; last++) {
            words.add(String.join("_", words.subList(first, last)));
            words.add(String.join("", words.subList(first, last)));
        }
    }

    private static List<String> words(StrippedSource source, int start, int end) {
        List<String> words = new ArrayList<>();
        for (int i = start; i < end; i++) {
            int wordEnd = Lookalikes.wordEnd(source.text(), i);
            if (wordEnd > i) {
                words.add(Normalizer.normalize(source.text(i, wordEnd), Normalizer.Form.NFC));
                i = wordEnd;
            }
        }
        return words;
    }
}
