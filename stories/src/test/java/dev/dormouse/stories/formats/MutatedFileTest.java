package dev.dormouse.stories.formats;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.dormouse.runtime.ProgramFormatException;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** A mutated compiled file is either refused or plays. It may fault, but never throws any other exception. */
@StatisticsReport(onFailureOnly = true)
class MutatedFileTest {
    private static final int HEADER_BYTES = 16;
    private static final List<LoadedProgram> PROGRAMS =
            List.of((LoadedProgram) Samples.compile("mill.ink"), (LoadedProgram) Samples.compile("ferry.ink"));

    @Property(tries = 400, seed = "1")
    void damagedBytesAreRefused(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] file = Samples.bytesOf(PROGRAMS.get(random.nextInt(PROGRAMS.size())));
        byte[] damaged = mutate(file, 0, random);
        if (!Arrays.equals(file, 0, file.length, damaged, 0, Math.min(file.length, damaged.length))) {
            assertThrows(ProgramFormatException.class, () -> Samples.read(damaged));
        }
    }

    @Property(tries = 1000, seed = "2")
    void damagedBytesWithARepairedChecksumAreRefusedOrPlay(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] file = mutate(Samples.bytesOf(PROGRAMS.get(random.nextInt(PROGRAMS.size()))), HEADER_BYTES, random);
        CRC32 checksum = new CRC32();
        checksum.update(file, HEADER_BYTES, file.length - HEADER_BYTES);
        ByteBuffer.wrap(file).putInt(8, file.length - HEADER_BYTES).putInt(12, (int) checksum.getValue());
        refusedOrPlays(file, random);
    }

    /**
     * Random bytes seldom make code that the verifier lets through, so this swaps instructions of the same length and
     * stack effect.
     */
    @Property(tries = 1000, seed = "3")
    void changedInstructionsAreRefusedOrPlay(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        LoadedProgram program =
                (LoadedProgram) Samples.read(Samples.bytesOf(PROGRAMS.get(random.nextInt(PROGRAMS.size()))));
        Bytecode bytecode = program.bytecode();
        int[] code = bytecode.code();
        int[] addresses = IntStream.iterate(0, address -> address < code.length, bytecode::next)
                .toArray();
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            int address = addresses[random.nextInt(addresses.length)];
            Opcode old = bytecode.opcodeAt(address);
            if (old.length() > 1 && random.nextBoolean()) {
                code[address + 1] =
                        random.nextBoolean() ? random.nextInt(6) : addresses[random.nextInt(addresses.length)];
            } else {
                List<Opcode> alike = Stream.of(Opcode.values())
                        .filter(other -> other.length() == old.length() && net(other) == net(old))
                        .toList();
                code[address] = alike.get(random.nextInt(alike.size())).ordinal();
            }
        }
        refusedOrPlays(Samples.bytesOf(program), random);
    }

    private static int net(Opcode opcode) {
        return opcode.pushes() - opcode.fixedPops();
    }

    private static void refusedOrPlays(byte[] file, Random random) {
        String outcome = assertTimeoutPreemptively(Duration.ofSeconds(30), () -> {
            try {
                Samples.exercise(Samples.read(file), random.nextInt());
                return "played";
            } catch (ProgramFormatException e) {
                return "refused";
            }
        });
        Statistics.collect(outcome);
        Statistics.coverage(outcomes -> {
            outcomes.check("played").percentage(share -> share > 10);
            outcomes.check("refused").percentage(share -> share > 10);
        });
    }

    private static byte[] mutate(byte[] original, int from, Random random) {
        byte[] file = original.clone();
        for (int changes = 1 + random.nextInt(2); changes > 0 && file.length > from; changes--) {
            int at = from + random.nextInt(file.length - from);
            switch (random.nextInt(8)) {
                case 0 ->
                    file = ByteBuffer.allocate(file.length - 1)
                            .put(file, 0, at)
                            .put(file, at + 1, file.length - at - 1)
                            .array();
                case 1 ->
                    file = ByteBuffer.allocate(file.length + 4)
                            .put(file, 0, at)
                            .putInt(-1)
                            .put(file, at, file.length - at)
                            .array();
                case 2, 3 -> file[at] = (byte) random.nextInt();
                case 4 -> file[at] = (byte) random.nextInt(4);
                default -> file[at] += (byte) (random.nextBoolean() ? 2 : -2);
            }
        }
        return file;
    }
}
