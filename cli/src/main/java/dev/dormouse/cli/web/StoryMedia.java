package dev.dormouse.cli.web;

import static java.util.Map.entry;

import dev.dormouse.cli.console.ExportCode;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.format.ProgramFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The pictures and sounds that a story's tags name. Nothing else is ever served or exported. */
public final class StoryMedia {
    private static final Map<String, String> TYPES = Map.ofEntries(
            entry("png", "image/png"),
            entry("jpg", "image/jpeg"),
            entry("jpeg", "image/jpeg"),
            entry("gif", "image/gif"),
            entry("webp", "image/webp"),
            entry("avif", "image/avif"),
            entry("svg", "image/svg+xml"),
            entry("mp3", "audio/mpeg"),
            entry("ogg", "audio/ogg"),
            entry("opus", "audio/ogg"),
            entry("wav", "audio/wav"),
            entry("m4a", "audio/mp4"),
            entry("aac", "audio/aac"),
            entry("flac", "audio/flac"));

    private final Map<String, Path> files = new TreeMap<>();
    private final List<Problem> warnings = new ArrayList<>();

    private StoryMedia() {}

    /** Looks for the files under the folder of the story's file. */
    public static StoryMedia of(Program program, Path storyFile) {
        StoryMedia media = new StoryMedia();
        Path folder = storyFile.toAbsolutePath().resolveSibling("");
        ProgramFile compiled = partsOf(program);
        for (MediaTags.Name name : MediaTags.in(compiled.bytecode())) {
            if (name.computed()) {
                media.addComputed(folder, name, textsOf(program, compiled));
            } else {
                media.add(folder, name.start()).ifPresent(reason -> media.warn(name.start(), reason));
            }
        }
        return media;
    }

    static ProgramFile partsOf(Program program) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            program.write(bytes);
            return ProgramFile.read(new ByteArrayInputStream(bytes.toByteArray()));
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }

    /** Where each file is, by its path from the story's folder with {@code /} between the parts. */
    public Map<String, Path> files() {
        return files;
    }

    /** One for each tag whose file is left out. */
    public List<Problem> warnings() {
        return warnings;
    }

    /** The media type of a file's name, if it is that of a picture or a sound. */
    public static Optional<String> typeOf(String name) {
        return Optional.ofNullable(
                TYPES.get(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)));
    }

    private static Set<String> textsOf(Program program, ProgramFile compiled) {
        Set<String> texts = new LinkedHashSet<>(compiled.bytecode().strings());
        program.lists().values().forEach(list -> list.items().forEach(item -> texts.add(item.name())));
        return texts;
    }

    /** Any text or list item of the story may stand for the computed part. */
    private void addComputed(Path folder, MediaTags.Name name, Set<String> texts) {
        boolean found = false;
        for (String text : texts) {
            found |= add(folder, name.start() + text.strip() + name.end()).isEmpty();
            found |= add(folder, name.start() + text.strip()).isEmpty();
        }
        if (!found) {
            warn(
                    name.start() + "{...}" + name.end(),
                    "no text in the story completes the name of a file; write each name in a tag of its own");
        }
    }

    /** Returns why the file is left out, if it is. The page's tags.js reads a name by the same rule. */
    private Optional<String> add(Path folder, String name) {
        List<String> parts = new ArrayList<>(List.of(name.split("[/\\\\]", -1)));
        if (parts.get(0).isEmpty() || parts.contains("..") || name.contains(":")) {
            return Optional.of("it is not under the story's folder");
        } else if (typeOf(name).isEmpty()) {
            return Optional.of("its ending is none of " + String.join(", ", new TreeMap<>(TYPES).keySet()));
        }
        parts.removeAll(List.of("", "."));
        String path = String.join("/", parts);
        try {
            Path file = folder.resolve(path).toRealPath();
            if (!file.startsWith(folder.toRealPath())) {
                return Optional.of("it is a link that leads out of the story's folder");
            } else if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
                return Optional.of("it is not a file that can be read");
            }
            files.put(path, file);
            return Optional.empty();
        } catch (NoSuchFileException | InvalidPathException e) {
            return Optional.of("there is no such file");
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private void warn(String name, String reason) {
        warnings.add(ExportCode.MEDIA_LEFT_OUT.warning("a tag names `" + name + "`, which is left out: " + reason));
    }
}
