package dev.dormouse.stories.language;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A test story's comments: what must happen, and what is done to it. See {@code docs/contributors/testing.md}. */
record TestScript(List<Directive> directives) {
    private static final Pattern DIRECTIVE = Pattern.compile("// ([a-z]+)(?: ([\\w#]+))?:(.*)");

    /** A comment {@code // kind: text}, or {@code // kind flow: text} for a flow other than {@code main}. */
    record Directive(String kind, String flow, String text) {
        static final String MAIN = "main";

        Directive {
            text = text.strip();
        }

        @Override
        public String toString() {
            return kind + (flow.equals(MAIN) ? "" : " " + flow) + ": " + text;
        }
    }

    /** A warning is expected on the line where its comment stands, so the line becomes part of its text. */
    static TestScript of(Path story) throws IOException {
        List<Directive> warnings = new ArrayList<>();
        List<Directive> directives = new ArrayList<>();
        List<String> lines = Files.readAllLines(story);
        for (int i = 0; i < lines.size(); i++) {
            Matcher comment = DIRECTIVE.matcher(lines.get(i));
            if (!comment.find()) {
                continue;
            }
            if (comment.group(1).equals("warning")) {
                warnings.add(warning(comment.group(3).strip(), i + 1));
            } else {
                directives.add(new Directive(
                        comment.group(1),
                        comment.group(2) == null ? Directive.MAIN : comment.group(2),
                        comment.group(3)));
            }
        }
        assertFalse(directives.isEmpty(), story + " expects nothing");
        directives.addAll(0, warnings);
        return new TestScript(directives);
    }

    static Directive warning(String code, int line) {
        return new Directive("warning", Directive.MAIN, code + " on line " + line);
    }

    List<Directive> only(String... kinds) {
        return directives.stream()
                .filter(directive -> List.of(kinds).contains(directive.kind()))
                .toList();
    }
}
