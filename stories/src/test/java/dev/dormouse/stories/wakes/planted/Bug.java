package dev.dormouse.stories.wakes.planted;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A paragraph of {@code planted-bugs.txt}: a change to one class, and the property that must catch it.
 *
 * @param catcher a test class and its method, with a dot between
 * @param removed finds the text to replace, however it is indented
 */
record Bug(String name, String className, String catcher, Pattern removed, String added) {
    private static final Path ROOT = Path.of(System.getProperty("dormouse.root"));

    static List<Bug> all() throws IOException {
        try (InputStream in = Bug.class.getResourceAsStream("/wakes/planted-bugs.txt")) {
            return Stream.of(new String(in.readAllBytes(), UTF_8).split("\\R\\R", -1))
                    .map(paragraph -> parse(paragraph.lines().toList()))
                    .toList();
        }
    }

    private static Bug parse(List<String> lines) {
        return new Bug(
                lines.get(0),
                after("in ", lines).collect(joining()),
                after("caught by ", lines).collect(joining()),
                Pattern.compile(after("- ", lines).map(Pattern::quote).collect(joining("\\s*"))),
                after("+ ", lines).collect(joining("\n")));
    }

    private static Stream<String> after(String prefix, List<String> lines) {
        return lines.stream().filter(line -> line.startsWith(prefix)).map(line -> line.substring(prefix.length()));
    }

    /** The class's source with the bug in it. Fails unless there is exactly one place to plant it. */
    String patchedSource() throws IOException {
        Path file = sourceFile();
        String source = Files.readString(file);
        assertEquals(1, removed.matcher(source).results().count(), "places in " + file + " for: " + name);
        return removed.matcher(source).replaceFirst(Matcher.quoteReplacement(added));
    }

    private Path sourceFile() throws IOException {
        try (Stream<Path> runtime = Files.walk(ROOT.resolve("runtime/src/main/java"));
                Stream<Path> rows =
                        Files.walk(ROOT.resolve("compiler/src/main/java/dev/dormouse/compiler/internal/rows"))) {
            List<Path> found = Stream.concat(runtime, rows)
                    .filter(file -> file.endsWith(className + ".java"))
                    .toList();
            assertEquals(1, found.size(), "classes named " + className);
            return found.get(0);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
