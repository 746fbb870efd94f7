package dev.dormouse.cli.server.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import dev.dormouse.runtime.internal.format.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.Set;

/** Writes files that hold a story's secrets, in a folder that only this process writes to. */
final class PrivateFolder {
    private static final String DRAFT = ".draft";

    private final Path folder;

    /** Some file systems refuse to sync a folder. Where that works, a later failure is a real one. */
    private final boolean syncable;

    /** Deletes the drafts that a crash left behind. */
    PrivateFolder(Path folder) throws IOException {
        this.folder = folder;
        for (Path draft : DataFolder.files(folder, "{room-*,story-*,health}" + DRAFT)) {
            if (Files.isRegularFile(draft)) {
                Files.delete(draft);
            }
        }
        syncable = canSync(folder);
    }

    /** A folder that already exists keeps its permissions. */
    static void create(Path folder) throws IOException {
        if (Files.isDirectory(folder) || !AtomicFile.hasPermissions(folder)) {
            Files.createDirectories(folder);
            return;
        }
        Files.createDirectories(folder.toAbsolutePath().resolveSibling(""));
        Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    private static boolean canSync(Path folder) {
        try {
            AtomicFile.syncFolder(folder);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Atomic, and durable once it returns. */
    void replace(Path file, AtomicFile.Content content) throws IOException {
        AtomicFile.replace(file, file.resolveSibling(file.getFileName() + DRAFT), permissionsFor(file), content);
        if (syncable) {
            AtomicFile.syncFolder(folder);
        }
    }

    /** Writes a file and deletes it again. */
    void probe() throws IOException {
        Path file = folder.resolve("health" + DRAFT);
        try {
            Files.write(file, new byte[1], CREATE, WRITE, SYNC);
        } finally {
            Files.deleteIfExists(file);
        }
    }

    /** An operator may have let a group read a file, for backups. One that everybody can read becomes private. */
    private static Set<PosixFilePermission> permissionsFor(Path file) throws IOException {
        Set<PosixFilePermission> permissions = EnumSet.of(OWNER_READ, OWNER_WRITE);
        if (AtomicFile.hasPermissions(file) && Files.exists(file)) {
            Set<PosixFilePermission> present = Files.getPosixFilePermissions(file);
            if (!present.contains(OTHERS_READ) && !present.contains(OTHERS_WRITE)) {
                permissions.addAll(present);
            }
        }
        return permissions;
    }
}
