package dev.dormouse.compiler.internal.inkjson;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A web export's {@code story.js} is the story's JSON inside {@code var storyContent = ...;}. */
final class ScriptWrapper {
    /** The JSON may bring its own byte order mark. */
    private static final String OPENING =
            "\\s*+(?:(?:export\\s++)?(?:var|let|const)\\s++[\\w$]++\\s*+=|export\\s++default)[\\s\\uFEFF]*+(?=\\{)";

    private ScriptWrapper() {}

    /** The text with spaces in place of any wrapper, so that offsets into it still suit the file. */
    static char[] unwrap(String text) {
        char[] json = text.toCharArray();
        // Plain JSON does without the pattern, which is slow to start.
        if (text.startsWith("{")) {
            return json;
        }
        Matcher opening = Pattern.compile(OPENING).matcher(text);
        if (opening.lookingAt()) {
            Arrays.fill(json, 0, opening.end(), ' ');
            int last = text.stripTrailing().length() - 1;
            json[last] = json[last] == ';' ? ' ' : json[last];
        }
        return json;
    }
}
