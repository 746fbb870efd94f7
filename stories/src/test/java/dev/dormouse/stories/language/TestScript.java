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
record TestScript(List<Step> steps) {
    private static final Pattern STEP = Pattern.compile("// ([a-z]+)(?: ([\\w#]+))?:(.*)");

    /** A comment {@code // kind: text}, or {@code // kind flow: text} for a flow other than {@code main}. */
    record Step(String kind, String flow, String text) {
        static final String MAIN = "main";

        Step {
            text = text.strip();
        }

        @Override
        public String toString() {
            return kind + (flow.equals(MAIN) ? "" : " " + flow) + ": " + text;
        }
    }

    /** A warning is expected on the line where its comment stands, so the line becomes part of its text. */
    static TestScript of(Path story) throws IOException {
        List<Step> warnings = new ArrayList<>();
        List<Step> steps = new ArrayList<>();
        List<String> lines = Files.readAllLines(story);
        for (int i = 0; i < lines.size(); i++) {
            Matcher comment = STEP.matcher(lines.get(i));
            if (!comment.find()) {
                continue;
            }
            if (comment.group(1).equals("warning")) {
                warnings.add(warning(comment.group(3).strip(), i + 1));
            } else {
                steps.add(new Step(
                        comment.group(1), comment.group(2) == null ? Step.MAIN : comment.group(2), comment.group(3)));
            }
        }
        assertFalse(steps.isEmpty(), story + " expects nothing");
        steps.addAll(0, warnings);
        return new TestScript(steps);
    }

    static Step warning(String code, int line) {
        return new Step("warning", Step.MAIN, code + " on line " + line);
    }

    List<Step> only(String... kinds) {
        return steps.stream()
                .filter(step -> List.of(kinds).contains(step.kind()))
                .toList();
    }
}
