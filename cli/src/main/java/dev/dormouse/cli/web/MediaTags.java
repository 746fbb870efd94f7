package dev.dormouse.cli.web;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the tags of a compiled story that name a picture or a sound. */
final class MediaTags {
    private static final Pattern TAG = Pattern.compile("(?is)\\s*(?:image|background|audio|audioloop)\\s*:\\s*(.*)");

    /**
     * A file's name as a tag gives it.
     *
     * @param start the whole name, or if it is computed, the text before the first brace
     * @param end the text after the last brace
     */
    record Name(String start, boolean computed, String end) {}

    private MediaTags() {}

    static Set<Name> in(Bytecode bytecode) {
        Set<Name> names = new LinkedHashSet<>();
        StringBuilder start = new StringBuilder();
        StringBuilder end = new StringBuilder();
        boolean computed = false;
        for (int at = 0; at < bytecode.code().length; at = bytecode.next(at)) {
            Opcode opcode = bytecode.opcodeAt(at);
            if (opcode == Opcode.BEGIN_TAG) {
                start.setLength(0);
                computed = false;
            } else if (opcode == Opcode.TEXT) {
                (computed ? end : start).append(bytecode.strings().get(bytecode.code()[at + 1]));
            } else if (opcode == Opcode.END_TAG) {
                add(start.toString(), computed, computed ? end.toString().stripTrailing() : "", names);
            } else if (opcode == Opcode.OLD_TAG) {
                add(bytecode.strings().get(bytecode.code()[at + 1]), false, "", names);
            } else {
                end.setLength(0);
                computed = true;
            }
        }
        return names;
    }

    private static void add(String text, boolean computed, String end, Set<Name> names) {
        Matcher tag = TAG.matcher(text);
        if (tag.matches() && (computed || !tag.group(1).isBlank())) {
            names.add(new Name(computed ? tag.group(1) : tag.group(1).strip(), computed, end));
        }
    }
}
