package dev.dormouse.cli.story;

import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.Failure;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A story as read from disk: ink source, a {@code .dorm} file or ink's compiled JSON. */
public final class StoryFile {
    private final @Nullable Program program;
    private final List<Problem> problems;
    private final List<Path> sources;

    private StoryFile(@Nullable Program program, List<Problem> problems, List<Path> sources) {
        this.program = program;
        this.problems = problems;
        this.sources = sources;
    }

    /**
     * Reads a story, and compiles it if it is source.
     *
     * @throws Failure with {@link ExitStatus#BAD_REQUEST} if the file cannot be read
     */
    public static StoryFile open(Path file) {
        if (Files.isDirectory(file)) {
            throw UserFiles.unreadable(file, "it is a folder, not a file");
        }
        try {
            return compile(file);
        } catch (IOException e) {
            throw UserFiles.unreadable(file, e);
        }
    }

    private static StoryFile compile(Path file) throws IOException {
        RecordingResolver folder = new RecordingResolver(file.toAbsolutePath().resolveSibling(""));
        Compilation compilation = InkCompiler.compile(String.valueOf(file.getFileName()), folder);
        List<Problem> problems = new ArrayList<>();
        for (Diagnostic diagnostic : compilation.diagnostics()) {
            problems.add(Problem.of(diagnostic));
        }
        return new StoryFile(compilation.succeeded() ? compilation.program() : null, problems, folder.opened());
    }

    /**
     * The compiled story. Once this has returned, the {@link #problems} are only warnings.
     *
     * @throws Failure with {@link ExitStatus#STORY_FAULT} and all the problems, if it has errors
     */
    public Program program() {
        if (program == null) {
            throw new Failure(ExitStatus.STORY_FAULT, problems);
        }
        return program;
    }

    /** The compiler's errors and warnings. */
    public List<Problem> problems() {
        return problems;
    }

    /** The files that it was read from, and those that it tried to include. */
    public List<Path> sources() {
        return sources;
    }
}
