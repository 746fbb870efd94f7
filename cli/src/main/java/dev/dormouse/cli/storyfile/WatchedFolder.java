package dev.dormouse.cli.storyfile;

import dev.dormouse.compiler.SourceResolver;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Reads a story's files from a folder. It records each file's time and size before reading it, so no later edit is
 * missed.
 */
public final class WatchedFolder implements SourceResolver {
    private final Path folder;
    private final SourceResolver resolver;
    private final List<Path> files = new ArrayList<>();
    private final StringBuilder fingerprintWhenRead = new StringBuilder();

    WatchedFolder(Path folder) {
        this.folder = folder;
        this.resolver = SourceResolver.folder(folder);
    }

    @Override
    public InputStream open(String path) throws IOException {
        watch(path);
        return resolver.open(path);
    }

    @Override
    public List<String> list(String subfolder) {
        return resolver.list(subfolder);
    }

    void watch(String path) {
        try {
            Path file = folder.resolve(path);
            files.add(file);
            fingerprintWhenRead.append(stamp(file));
        } catch (InvalidPathException noSuchFileCanExist) {
            // Opening the file reports the error.
        }
    }

    /** What {@link #fingerprint} would have given as each file was read. */
    public String fingerprintWhenRead() {
        return fingerprintWhenRead.toString();
    }

    /** A text that changes whenever one of the files does. */
    public String fingerprint() {
        StringBuilder fingerprint = new StringBuilder();
        for (Path file : files) {
            fingerprint.append(stamp(file));
        }
        return fingerprint.toString();
    }

    /** Whether a file is one of the story's, under whatever name. */
    boolean contains(Path other) {
        for (Path file : files) {
            try {
                if (Files.isSameFile(file, other)) {
                    return true;
                }
            } catch (IOException oneIsMissing) {
                // Then they are not the same.
            }
        }
        return false;
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + attributes.size() + " "
                    + attributes.fileKey() + "\n";
        } catch (IOException e) {
            return "missing\n";
        }
    }
}
