package dev.dormouse.stories.release;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Files that release 0.1.0 wrote, with what it then did. They stand for files in users' hands, so they are never
 * written again: a new version of a format gets a folder of its own.
 */
record Fixtures(Path folder) {
    static Fixtures versionOne(String name) {
        return new Fixtures(
                Path.of(System.getProperty("dormouse.root"), "stories/src/test/resources/release/version-1", name));
    }

    List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }

    Program compiledByTheRelease() throws IOException {
        return Program.read(folder.resolve("story.dorm"));
    }

    Program compiledToday() throws IOException {
        return InkCompiler.compile(folder.resolve("story.ink")).program();
    }
}
