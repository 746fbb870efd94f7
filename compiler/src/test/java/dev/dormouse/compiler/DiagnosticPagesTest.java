package dev.dormouse.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.tools.lint.Lints;
import dev.dormouse.compiler.internal.translation.SourceStory;
import dev.dormouse.compiler.internal.translation.Translation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the examples in {@code docs/writers/diagnostics}. {@code docs/contributors/testing.md} gives their format. */
class DiagnosticPagesTest {
    private static final Path ROOT = Path.of(System.getProperty("dormouse.root"));
    private static final String MAIN = "story.ink";
    private static final Pattern SECTION = Pattern.compile("(?ms)^## ([EWT]\\d{4}): (.*?)(?=^## |\\z)");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(ink|json|po)([^\\n]*)\\n(.*?)^```$");
    private static final Pattern DECLARED_CODE = Pattern.compile("[A-Z]\\(\"([EWT]\\d{4})\"");

    private record Section(String code, List<Block> examples, Map<String, String> files) {}

    private record Block(String language, Map<String, String> options, String text) {
        int limit(String name, int otherwise) {
            return options.containsKey(name) ? Integer.parseInt(options.get(name)) : otherwise;
        }
    }

    @TestFactory
    Stream<DynamicTest> exampleGetsItsCodeAndTheFixGetsNone() throws IOException {
        return sections().stream().map(section -> dynamicTest(section.code(), () -> check(section)));
    }

    @Test
    void everyCodeOfADocumentedHundredHasOneSection() throws IOException {
        Set<String> declared = new TreeSet<>();
        for (Path source : filesIn("compiler/src/main/java", "Code.java")) {
            DECLARED_CODE.matcher(Files.readString(source)).results().forEach(found -> declared.add(found.group(1)));
        }
        List<String> documented =
                sections().stream().map(Section::code).sorted().toList();
        declared.removeIf(code -> documented.stream().noneMatch(other -> other.regionMatches(1, code, 1, 2)));
        assertFalse(declared.isEmpty());
        assertEquals(List.copyOf(declared), documented);
    }

    @Test
    void indexLinksToEveryPage() throws IOException {
        String index = Files.readString(ROOT.resolve("docs/writers/diagnostics.md"));
        for (Path page : pages()) {
            assertTrue(index.contains("(diagnostics/" + page.getFileName() + ")"), page.toString());
        }
    }

    private static void check(Section section) throws IOException {
        assertEquals(2, section.examples().size(), section.code() + " needs a story and its fix");
        List<Diagnostic> before = compile(section.examples().get(0), section);
        Set<String> codes = before.stream().map(Diagnostic::code).collect(Collectors.toSet());
        assertEquals(Set.of(section.code()), codes, render(before));
        assertEquals("", render(compile(section.examples().get(1), section)), "the fix for " + section.code());
    }

    private static List<Diagnostic> compile(Block story, Section section) throws IOException {
        if (section.code().startsWith("05", 1)) {
            return checkTranslation(story, section);
        }
        if (story.language().equals("json")) {
            return InkImporter.importText(story.text()).diagnostics();
        }
        byte[] bytes = story.text().getBytes(Charset.forName(story.options().getOrDefault("encoding", "UTF-8")));
        SourceResolver others = SourceResolver.of(section.files());
        SourceResolver all = new SourceResolver() {
            @Override
            public InputStream open(String path) throws IOException {
                return path.equals(MAIN) ? new ByteArrayInputStream(bytes) : others.open(path);
            }

            @Override
            public List<String> list(String folder) {
                return others.list(folder);
            }
        };
        SourceLimits limits = new SourceLimits(
                story.limit("sourceBytes", SourceLimits.DEFAULT.sourceBytes()),
                story.limit("nesting", SourceLimits.DEFAULT.nesting()),
                story.limit("includeDepth", SourceLimits.DEFAULT.includeDepth()));
        Compilation compilation = InkCompiler.compile(MAIN, all, limits);
        List<Diagnostic> diagnostics = new ArrayList<>(compilation.diagnostics());
        if (section.code().startsWith("W08")) {
            diagnostics.addAll(Lints.of(compilation.program(), all));
        }
        return diagnostics;
    }

    /** The example is an entry of a translator's file, or else a story. */
    private static List<Diagnostic> checkTranslation(Block example, Section section) throws IOException {
        boolean isEntry = example.language().equals("po");
        Diagnostics diagnostics = new Diagnostics();
        SourceResolver files = SourceResolver.of(isEntry ? section.files() : Map.of(MAIN, example.text()));
        SourceStory story = SourceStory.compile(MAIN, files, diagnostics);
        story.reportGatheredText(diagnostics);
        byte[] file = example.text().getBytes(StandardCharsets.UTF_8);
        Translation translation = isEntry ? Translation.read(story.units(), "fr.po", file, "", diagnostics) : null;
        if (translation != null && !diagnostics.hasErrors()) {
            translation.compile(story.program().executable(), diagnostics);
            translation.reportGaps(diagnostics);
        }
        return diagnostics.all();
    }

    private static String render(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(Diagnostic::render).collect(Collectors.joining("\n"));
    }

    private static List<Section> sections() throws IOException {
        List<Section> sections = new ArrayList<>();
        for (Path page : pages()) {
            Matcher found = SECTION.matcher(Files.readString(page).replace("\r\n", "\n"));
            while (found.find()) {
                sections.add(section(found.group(1), found.group(2)));
            }
        }
        return sections;
    }

    private static Section section(String code, String text) {
        List<Block> examples = new ArrayList<>();
        Map<String, String> files = new HashMap<>();
        for (Matcher found = BLOCK.matcher(text); found.find(); ) {
            Map<String, String> options = Arrays.stream(found.group(2).split(" ", -1))
                    .filter(option -> !option.isEmpty())
                    .map(option -> option.split("=", 2))
                    .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
            if (options.containsKey("file")) {
                files.put(options.get("file"), found.group(3));
            } else {
                examples.add(new Block(found.group(1), options, found.group(3)));
            }
        }
        return new Section(code, examples, files);
    }

    private static List<Path> pages() throws IOException {
        return filesIn("docs/writers/diagnostics", ".md");
    }

    private static List<Path> filesIn(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
