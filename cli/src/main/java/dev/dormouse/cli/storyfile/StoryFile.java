package dev.dormouse.cli.storyfile;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.TranslateCode;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.InkImporter;
import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A story as read from disk: ink source, a {@code .dorm} file or ink's compiled JSON. */
public final class StoryFile {
    private final Path path;
    private final @Nullable Program program;
    private final List<Problem> problems;
    private final WatchedFolder sources;
    private List<Path> translations = List.of();

    private StoryFile(Path path, @Nullable Program program, List<Problem> problems, WatchedFolder sources) {
        this.path = path;
        this.program = program;
        this.problems = problems;
        this.sources = sources;
    }

    /**
     * Reads a story, and compiles it if it is source.
     *
     * @throws CommandFailure with {@link ExitStatus#BAD_REQUEST} if the file cannot be read
     */
    public static StoryFile open(Path file) {
        return open(file, List.of());
    }

    /** As {@link #open(Path)}, with a language from each of the translators' files. */
    public static StoryFile open(Path file, List<Path> translations) {
        StoryFile story = read(file, translations);
        story.translations = translations;
        return story;
    }

    /** Reads the story and its translations as they are now. */
    public StoryFile reopen() {
        return open(path, translations);
    }

    private static StoryFile read(Path file, List<Path> translations) {
        if (Files.isDirectory(file)) {
            throw UserFiles.unreadable(file, "it is a folder, not a file");
        }
        WatchedFolder folder = new WatchedFolder(file.toAbsolutePath().resolveSibling(""));
        String name = String.valueOf(file.getFileName());
        try {
            StoryFormat format = StoryFormat.of(file);
            if (format != StoryFormat.SOURCE && !translations.isEmpty()) {
                throw StorySource.needsSource(file);
            }
            return switch (format) {
                case SOURCE -> of(file, translate(InkCompiler.compile(name, folder), translations, folder), folder);
                case INK_JSON -> readable(of(file, InkImporter.importJson(name, folder, SourceLimits.DEFAULT), folder));
                case COMPILED -> {
                    folder.watch(name);
                    yield new StoryFile(file, Program.read(file), List.of(), folder);
                }
            };
        } catch (IOException e) {
            throw UserFiles.unreadable(file, e);
        }
    }

    private static Compilation translate(Compilation source, List<Path> translations, WatchedFolder folder) {
        Compilation story = source;
        for (int i = 0; i < translations.size(); i++) {
            Path file = translations.get(i);
            folder.watch(file.toAbsolutePath().toString());
            story = story.withTranslation(file.toString(), UserFiles.read(file));
            List<String> languages = story.succeeded() ? story.program().languages() : List.of();
            if (story.succeeded() && languages.size() <= i) {
                throw TranslateCode.WRONG_LANGUAGE.failure("`" + file + "` is a second translation into `"
                        + languages.get(languages.size() - 1) + "`; give one file for each language");
            }
        }
        return story;
    }

    /** Reports a failed import as an unreadable file, not as an error in the story. */
    private static StoryFile readable(StoryFile imported) {
        if (imported.program == null) {
            throw new CommandFailure(ExitStatus.BAD_REQUEST, imported.problems);
        }
        return imported;
    }

    private static StoryFile of(Path file, Compilation compilation, WatchedFolder folder) {
        List<Problem> problems = new ArrayList<>();
        for (Diagnostic diagnostic : compilation.diagnostics()) {
            problems.add(Problem.of(diagnostic));
        }
        return new StoryFile(file, compilation.succeeded() ? compilation.program() : null, problems, folder);
    }

    /**
     * The compiled story. Once this has returned, the {@link #problems} are only warnings.
     *
     * @throws CommandFailure with {@link ExitStatus#STORY_FAULT} and all the problems, if it has errors
     */
    public Program program() {
        if (program == null) {
            throw new CommandFailure(ExitStatus.STORY_FAULT, problems);
        }
        return program;
    }

    /** Whether there is a {@link #program}. */
    public boolean compiles() {
        return program != null;
    }

    /**
     * Where the lines of a story file can be read again, to quote them. A compiled story has none: the source beside it
     * may have changed since. Nor has a pipe, which can be read only once.
     */
    public static SourceResolver quotableSource(Path file) {
        try {
            if (Files.isRegularFile(file) && StoryFormat.of(file) == StoryFormat.SOURCE) {
                return SourceResolver.folder(file.toAbsolutePath().resolveSibling(""));
            }
            return SourceResolver.of(Map.of());
        } catch (IOException e) {
            throw UserFiles.unreadable(file, e);
        }
    }

    public Path path() {
        return path;
    }

    /** The compiler's errors and warnings. */
    public List<Problem> problems() {
        return problems;
    }

    /** The files that it was read from, and those that it tried to include. */
    public WatchedFolder sources() {
        return sources;
    }

    /**
     * Checks a file that is about to be written, and returns it.
     *
     * @throws CommandFailure if it is one of the story's own, or the source of another
     */
    public Path checkWriteTarget(Path target) {
        if (sources.contains(target)) {
            throw UserFiles.unwritable(target, "it is part of the story itself");
        }
        if (target.toString().toLowerCase(Locale.ROOT).endsWith(".ink") && Files.exists(target)) {
            throw UserFiles.unwritable(target, "that would replace ink source; choose another name");
        }
        return target;
    }

    /** As {@link #checkWriteTarget}, and no compiled story is replaced either. */
    public Path checkSaveTarget(Path target) {
        if (StoryFormat.isCompiledByContent(checkWriteTarget(target))) {
            throw UserFiles.unwritable(target, "that would replace a compiled story; choose another name");
        }
        return target;
    }
}
