package dev.dormouse.runtime.internal.sync.room;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.sync.wire.Message;
import dev.dormouse.runtime.internal.value.Whitespace;

/** What a welcome says of the story. */
final class StoryFacts {
    private static final String TITLE_TAG = "title:";

    private StoryFacts() {}

    static String title(Program program) {
        return program.globalTags().stream()
                .filter(tag -> tag.startsWith(TITLE_TAG))
                .map(tag -> Whitespace.strip(tag.substring(TITLE_TAG.length())))
                .findFirst()
                .orElse("");
    }

    static Message.StoryInfo info(LoadedProgram program) {
        String path = program.bytecode().sourceMap().files().get(0);
        String file = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return new Message.StoryInfo(file, program.globalTags(), program.languages(), hasMarks(program));
    }

    /** Whether the source has any {@code #@} tag with an effect. */
    private static boolean hasMarks(LoadedProgram program) {
        Bytecode bytecode = program.bytecode();
        if (program.executable().hasPlayerKnots()
                || bytecode.counters().stream().anyMatch(Counter::local)
                || bytecode.globals().stream()
                        .anyMatch(global -> !global.marks().equals(Global.Marks.NONE))) {
            return true;
        }
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode == Opcode.LINE_TO || opcode == Opcode.LINE_TO_OTHERS) {
                return true;
            }
        }
        return false;
    }
}
