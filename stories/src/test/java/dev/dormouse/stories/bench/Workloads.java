package dev.dormouse.stories.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The folder in which every engine finds the same stories and picks: {@code NAME.ink}, {@code NAME.picks} and so on. */
record Workloads(Path folder) {
    static final ObjectMapper JSON = new ObjectMapper();

    /** A story or a script that comes with the benchmarks. */
    static Optional<String> resource(String name) throws IOException {
        try (InputStream in = Workloads.class.getResourceAsStream(name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    /** Writes a story's source and its picks, taking it from the benchmarks, a generator or the corpus. */
    void add(String story, Path corpus) throws IOException {
        Optional<WaitShape> shape = WaitShape.ofStory(story);
        Optional<String> own =
                resource(story + ".ink").or(() -> Generated.story(story)).or(() -> shape.map(WaitShape::source));
        String source = own.isPresent() ? own.get() : fromCorpus(story, corpus);
        Files.writeString(file(story + ".ink"), source);
        Files.writeString(
                file(story + ".peer.ink"),
                resource(story + ".peer.ink")
                        .or(() -> shape.map(WaitShape::peerSource))
                        .orElse(source));
        JSON.writeValue(file(story + ".picks").toFile(), Picks.of(story, () -> program(story)));
    }

    private static String fromCorpus(String story, Path corpus) throws IOException {
        Path source = corpus.resolve("stories").resolve(story).resolve("story.ink");
        if (!Files.isRegularFile(source)) {
            throw new IOException("there is no " + source + "; name the corpus's folder with --corpus");
        }
        return Files.readString(source);
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    String text(String name) {
        try {
            return Files.readString(file(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Program program(String story) {
        return InkCompiler.compileText(text(story + ".ink")).program();
    }

    int[][] playthroughs(String story) {
        try {
            return JSON.readValue(file(story + ".picks").toFile(), int[][].class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
