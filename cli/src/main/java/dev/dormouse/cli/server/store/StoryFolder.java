package dev.dormouse.cli.server.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** The compiled stories of a data folder, each in one file that is named by its hash. */
final class StoryFolder {
    private final Path folder;

    /** Stories that this process has written or checked. A server may be about to use them, so they are kept. */
    private final Set<String> known = new HashSet<>();

    StoryFolder(Path folder) {
        this.folder = folder;
    }

    CompiledStory get(String hash) {
        return CompiledStory.stored(hash, () -> {
            try {
                return Files.readAllBytes(file(hash));
            } catch (NoSuchFileException e) {
                throw new IOException("its story, `" + file(hash) + "`, is missing", e);
            }
        });
    }

    /** Also repairs a file that is missing or damaged. */
    synchronized void put(PrivateFolder files, CompiledStory story) throws IOException {
        Path file = file(story.hash());
        if (known.contains(story.hash()) && Files.exists(file)) {
            return;
        }
        byte[] bytes = story.bytes();
        if (Files.notExists(file) || !Arrays.equals(Files.readAllBytes(file), bytes)) {
            files.replace(file, out -> out.write(bytes));
        }
        known.add(story.hash());
    }

    synchronized void retain(Set<String> used) throws IOException {
        for (Path file : DataFolder.files(folder, "story-*.dorm")) {
            String hash = String.valueOf(file.getFileName()).replaceAll("^story-|\\.dorm$", "");
            if (!used.contains(hash) && !known.contains(hash)) {
                Files.deleteIfExists(file);
            }
        }
    }

    private Path file(String hash) {
        return folder.resolve("story-" + hash + ".dorm");
    }
}
