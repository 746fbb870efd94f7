package dev.dormouse.stories.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.ProgramFormatException;
import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompiledFileTest {
    private static final int VERSION_AT = 4;
    private static final int LENGTH_AT = 8;

    private final byte[] mill = Samples.bytesOf(Samples.compile("mill.ink"));

    private static ProgramFormatException refused(byte[] file, ProgramFormatException.Reason reason) {
        ProgramFormatException refusal = assertThrows(ProgramFormatException.class, () -> Samples.read(file));
        assertEquals(reason, refusal.reason(), refusal.getMessage());
        return refusal;
    }

    @Test
    void sameSourceGivesTheSameBytesFromAnyFolder(@TempDir Path elsewhere) throws IOException {
        Path copy = Files.copy(Samples.FOLDER.resolve("mill.ink"), elsewhere.resolve("mill.ink"));
        assertArrayEquals(mill, Samples.bytesOf(InkCompiler.compile(copy).program()));
    }

    @Test
    void readingLosesNothing() throws IOException {
        Program compiled = Samples.compile("mill.ink");
        Program read = Samples.read(mill);
        Bytecode before = ((LoadedProgram) compiled).bytecode();
        Bytecode after = ((LoadedProgram) read).bytecode();
        assertArrayEquals(mill, Samples.bytesOf(read));
        assertEquals(before.globals(), after.globals());
        assertEquals(before.counters(), after.counters());
        assertEquals(before.places(), after.places());
        assertEquals(before.conditions(), after.conditions());
        assertEquals(before.externals(), after.externals());
        assertEquals(compiled.knots(), read.knots());
        assertEquals(List.of("title: The Mill"), read.globalTags());
        assertEquals(Samples.play(compiled, 1), Samples.play(read, 1));
    }

    @Test
    void everyPrefixIsCutShort() {
        for (int length = 1; length < mill.length; length++) {
            refused(Arrays.copyOf(mill, length), ProgramFormatException.Reason.TRUNCATED);
        }
    }

    @Test
    void aFlippedBitIsNoticedInAnyByte() {
        for (int at = 0; at < mill.length; at++) {
            byte[] damaged = mill.clone();
            damaged[at] ^= (byte) (1 << at % 8);
            assertThrows(ProgramFormatException.class, () -> Samples.read(damaged), "byte " + at);
        }
    }

    @Test
    void otherFilesAreNamedAsSuch() {
        refused(Samples.text("mill.ink").getBytes(UTF_8), ProgramFormatException.Reason.NOT_A_PROGRAM);
        String message = refused(new byte[0], ProgramFormatException.Reason.NOT_A_PROGRAM)
                .getMessage();
        assertTrue(message.startsWith("the file is empty"), message);
    }

    @Test
    void newerFileAsksForAnUpdate() {
        ByteBuffer.wrap(mill).putInt(VERSION_AT, ProgramFile.VERSION + 1);
        String message =
                refused(mill, ProgramFormatException.Reason.NEWER_VERSION).getMessage();
        assertTrue(message.contains("version " + (ProgramFile.VERSION + 1)) && message.contains("update"), message);
    }

    @Test
    void claimedLengthIsNotAllocated() {
        ByteBuffer.wrap(mill).putInt(LENGTH_AT, Integer.MAX_VALUE);
        refused(mill, ProgramFormatException.Reason.TRUNCATED);
    }

    @Test
    void streamMayGoOnButAFileMayNot(@TempDir Path folder) throws IOException {
        byte[] longer = Arrays.copyOf(mill, mill.length + 1);
        InputStream stream = new ByteArrayInputStream(longer);
        Program.read(stream);
        assertEquals(1, stream.available());

        assertEquals(
                6,
                Program.read(Files.write(folder.resolve("whole.dorm"), mill))
                        .variables()
                        .size());
        Path file = Files.write(folder.resolve("longer.dorm"), longer);
        assertEquals(
                ProgramFormatException.Reason.DAMAGED,
                assertThrows(ProgramFormatException.class, () -> Program.read(file))
                        .reason());
    }
}
