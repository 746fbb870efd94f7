package dev.dormouse.cli.console;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class UserFilesTest {
    private static final byte[] OLD = {1, 2, 3};
    private static final byte[] NEW = {4};

    @TempDir
    Path folder;

    @Test
    void aReaderOfTheOldFileNeverSeesPartOfTheNew() throws IOException {
        Path file = Files.write(folder.resolve("save"), OLD);
        try (InputStream reader = Files.newInputStream(file)) {
            UserFiles.replace(file, NEW);
            assertArrayEquals(OLD, reader.readAllBytes());
        }
        assertArrayEquals(NEW, Files.readAllBytes(file));
        assertArrayEquals(new String[] {"save"}, folder.toFile().list());
    }

    @Test
    void keepsALinkAndThePermissions() throws IOException {
        Path file = Files.write(folder.resolve("save"), OLD);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        UserFiles.replace(link, NEW);
        assertTrue(Files.isSymbolicLink(link));
        assertArrayEquals(NEW, Files.readAllBytes(file));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }

    @Test
    void refusesAFolder() {
        CommandFailure failure = assertThrows(CommandFailure.class, () -> UserFiles.replace(folder, NEW));
        assertEquals("error[C0102]: cannot write `" + folder + "`: it is a folder, not a file\n", failure.getMessage());
    }
}
