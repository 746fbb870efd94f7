package dev.dormouse.stories.saves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Applies a writer's edits to a source. Each line remembers its original number, so a test can check what a load
 * matched.
 */
final class EditableSource {
    /** The origin of a line that was added. */
    static final int NEW = 0;

    private static final Pattern CHOICE = Pattern.compile("^\\s*((?:[*+]\\s*)+)");
    private static final Pattern WEAVE_POINT = Pattern.compile("^\\s*((?:(?:[*+]|-(?!>))\\s*)+)");
    private static final Pattern LOGIC =
            Pattern.compile("^\\s*(~|=|//|VAR|CONST|LIST|INCLUDE|#|<-).*|.*:\\s*$|^\\s*\\{[^}]*$");
    private static final Pattern PLAIN_LINE = Pattern.compile("^\\s*[\"A-Z][^{}<>=~/]*[.\"]\\s*$");
    private static final Pattern CODE_OR_WORD =
            Pattern.compile("\\{[^{}|:]*[:}]|\\([^()]*\\)|->[\\s>-]*[\\w.]*|-\\s*\\w+:|([A-Za-z]+)");

    private record Row(String text, int origin) {}

    private final List<Row> rows = new ArrayList<>();
    private final Random random;

    EditableSource(String source, long seed) {
        random = new Random(seed);
        source.lines().forEach(line -> rows.add(new Row(line, rows.size() + 1)));
    }

    String source() {
        return rows.stream().map(Row::text).collect(Collectors.joining("\n", "", "\n"));
    }

    /** The line that a line was before the edits, both counted from 1. */
    int originOf(int line) {
        return rows.get(line - 1).origin();
    }

    boolean keeps(int origin) {
        return rows.stream().anyMatch(row -> row.origin() == origin);
    }

    /** In a share of the lines, changes a share of the words. */
    EditableSource reword(double lines, double words) {
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (!LOGIC.matcher(row.text()).matches() && random.nextDouble() < lines) {
                String text = CODE_OR_WORD
                        .matcher(row.text())
                        .replaceAll(found -> Matcher.quoteReplacement(
                                found.group(1) != null && random.nextDouble() < words ? inventWord() : found.group()));
                rows.set(i, new Row(text, row.origin()));
            }
        }
        return this;
    }

    EditableSource addLines(double share) {
        return addBefore(PLAIN_LINE, share, found -> inventWord() + " " + inventWord() + " " + inventWord() + ".");
    }

    /** Removes only lines that follow another, so that no branch is left empty. */
    EditableSource removeLines(double share) {
        for (int i = rows.size() - 1; i > 0; i--) {
            if (isPlain(rows.get(i)) && isPlain(rows.get(i - 1)) && random.nextDouble() < share) {
                rows.remove(i);
            }
        }
        return this;
    }

    private static boolean isPlain(Row row) {
        return PLAIN_LINE.matcher(row.text()).matches()
                && !LOGIC.matcher(row.text()).matches();
    }

    EditableSource addChoices(double share) {
        return addBefore(
                CHOICE, share, found -> found.group(1) + " [" + inventWord() + "] " + inventWord() + ". -> END");
    }

    /** Adds choices whose text is one that the story is full of. */
    EditableSource addChoicesSaying(String text, double share) {
        return addBefore(CHOICE, share, found -> found.group(1) + " [" + text + "] " + inventWord() + ". -> END");
    }

    EditableSource addSequences(double share) {
        return addBefore(PLAIN_LINE, share, found -> "{" + inventWord() + "|" + inventWord() + "}");
    }

    private EditableSource addBefore(Pattern pattern, double share, Function<Matcher, String> line) {
        for (int i = rows.size() - 1; i >= 0; i--) {
            Matcher found = pattern.matcher(rows.get(i).text());
            if (found.find() && random.nextDouble() < share) {
                rows.add(i, new Row(line.apply(found), NEW));
            }
        }
        return this;
    }

    /** Removes choices that have a sibling after them, and no label that something else may need. */
    EditableSource removeChoices(double share) {
        for (int i = rows.size() - 1; i >= 0; i--) {
            int end = endOfChoiceWithSibling(i);
            if (end > 0 && random.nextDouble() < share) {
                List<Row> choice = rows.subList(i, end);
                if (choice.stream().noneMatch(row -> row.text().matches("[\\s*+-]+\\(.*"))) {
                    choice.clear();
                }
            }
        }
        return this;
    }

    EditableSource swapChoices(double share) {
        for (int i = 0; i < rows.size(); i++) {
            int second = endOfChoiceWithSibling(i);
            if (second > 0 && endOfChoice(second) > 0 && random.nextDouble() < share) {
                Collections.rotate(rows.subList(i, endOfChoice(second)), i - second);
            }
        }
        return this;
    }

    private int endOfChoiceWithSibling(int start) {
        int end = endOfChoice(start);
        boolean hasSibling = end > 0
                && end < rows.size()
                && CHOICE.matcher(rows.get(end).text()).find()
                && depth(end) == depth(start);
        return hasSibling ? end : -1;
    }

    /** The row after a choice and all that stands in it; -1 if it is no choice, or is tangled up with a block. */
    private int endOfChoice(int start) {
        if (!CHOICE.matcher(rows.get(start).text()).find()) {
            return -1;
        }
        int end = start;
        do {
            String text = rows.get(end++).text();
            if (text.chars().filter(c -> c == '{').count()
                            != text.chars().filter(c -> c == '}').count()
                    || text.contains("/*")) {
                return -1;
            }
        } while (end < rows.size() && depth(end) > depth(start));
        return end;
    }

    private int depth(int index) {
        String text = rows.get(index).text();
        Matcher bullets = WEAVE_POINT.matcher(text);
        if (bullets.find()) {
            return bullets.group(1).replaceAll("\\s", "").length();
        }
        return text.strip().startsWith("=") ? 0 : Integer.MAX_VALUE;
    }

    EditableSource addKnotAndVariable() {
        rows.add(0, new Row("VAR " + inventWord() + " = 5", NEW));
        rows.addAll(firstKnot(), List.of(new Row("=== " + inventWord(), NEW), new Row("* [Stay] -> END", NEW)));
        return this;
    }

    EditableSource shuffleKnots() {
        List<Row> tail = rows.subList(firstKnot(), rows.size());
        List<List<Row>> knots = new ArrayList<>();
        for (Row row : tail) {
            if (isKnot(row)) {
                knots.add(new ArrayList<>());
            }
            knots.get(knots.size() - 1).add(row);
        }
        Collections.shuffle(knots, random);
        tail.clear();
        knots.forEach(rows::addAll);
        return this;
    }

    /** Replaces a name or a word wherever it stands. */
    EditableSource rename(String name, String newName) {
        rows.replaceAll(row -> new Row(row.text().replaceAll("\\b" + name + "\\b", newName), row.origin()));
        return this;
    }

    private int firstKnot() {
        return IntStream.range(0, rows.size())
                .filter(i -> isKnot(rows.get(i)))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isKnot(Row row) {
        return row.text().strip().startsWith("==");
    }

    private String inventWord() {
        return "z" + Integer.toString(random.nextInt(1 << 30), 36);
    }
}
