package dev.dormouse.stories.inksaves;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Story;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A small story, with saves that blade-ink makes of it. */
final class Harbour {
    static final Path FOLDER = Job.FOLDER.resolve("harbour");

    private Harbour() {}

    static String source() throws IOException {
        return Files.readString(FOLDER.resolve("story.ink"));
    }

    static Story start() throws IOException {
        return InkCompiler.compileText(source()).program().start(0);
    }

    /** A save after so many lines. The fourth leaves the story at its choices. */
    static String afterLines(int lines) throws Exception {
        var peer = BladeInk.open(FOLDER);
        for (int line = 0; line < lines; line++) {
            peer.Continue();
        }
        return peer.getState().toJson();
    }

    /** A save at the choices, once the first of them has been taken. */
    static String afterFishing() throws Exception {
        var peer = BladeInk.open(FOLDER);
        peer.continueMaximally();
        peer.chooseChoiceIndex(0);
        peer.continueMaximally();
        return peer.getState().toJson();
    }

    /** The lines up to the next stop, then the choices there. */
    static List<String> read(Flow flow) {
        List<String> read = new ArrayList<>();
        flow.nextLines(line -> read.add(line.text()));
        flow.choices().forEach(choice -> read.add("* " + choice.text()));
        return read;
    }
}
