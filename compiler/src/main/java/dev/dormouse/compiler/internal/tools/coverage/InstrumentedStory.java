package dev.dormouse.compiler.internal.tools.coverage;

import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A copy of a story that plays just like it, and returns its host the address of each {@link CoveragePoint} that it
 * prints, each sleep that it gets past, each {@code END} and {@code DONE}, and each divert that tells {@link Endings}
 * apart. Any number of threads may share it.
 *
 * <p>The line number of a location in the copy is an address, so that even a story without line numbers has distinct
 * locations. All addresses are those of the original.
 */
public final class InstrumentedStory {
    public static final Comparator<Location> SOURCE_ORDER =
            Comparator.comparing(Location::file).thenComparingInt(Location::line);

    /** No name in ink has a space. */
    private static final String EXTERNAL = "dormouse beacon";

    private final LoadedProgram original;
    private final LoadedProgram copy;
    private final List<CoveragePoint> points;
    private final Endings endings;

    public InstrumentedStory(Program story) {
        original = (LoadedProgram) story;
        points = CoveragePoint.allOf(original);
        endings = new Endings(original.executable());
        Bytecode bytecode = original.bytecode();
        BitSet probed = new BitSet();
        points.forEach(point -> point.addresses().forEach(probed::set));
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode == Opcode.END || opcode == Opcode.DONE || endings.endAfter(address) != Bytecode.NONE) {
                probed.set(address);
            }
        }
        Bytecode written = CoverageInstrumenter.write(bytecode, probed, EXTERNAL);
        copy = new LoadedProgram(written, RowInference.of(written).rows());
    }

    public Story start(int seed, Limits limits, IntConsumer probeListener) {
        Story story = copy.start(seed, limits);
        // A query does not affect glue or purity, and wakes no flow as long as its signal is never raised.
        story.bindQuery(
                EXTERNAL,
                arguments -> {
                    probeListener.accept(((Value.IntValue) arguments.get(0)).value());
                    return Value.none();
                },
                story.newSignal());
        return story;
    }

    /** The address that one of the copy's locations stands for. */
    public static int addressOf(Location inCopy) {
        return inCopy.line();
    }

    /** The reverse of {@link #addressOf}. */
    public static Location locationOf(int address) {
        return new Location("", "", address, 0);
    }

    /** The index, among the story's choices, of one that the copy offers. */
    public int indexOf(Choice choice) {
        return copy.bytecode().code()[((GatheredChoice) choice).address() + 1];
    }

    /** Where an address is in the source. */
    public Location locate(int address) {
        return original.executable().locate(address);
    }

    /** The address at which the knot, stitch or function around an address starts. */
    public int startOfScope(int address) {
        return bytecode().scopes().get(original.executable().scopeAt(address)).start();
    }

    /** The original's bytecode. */
    public Bytecode bytecode() {
        return original.bytecode();
    }

    public Endings endings() {
        return endings;
    }

    /** In the order of the source. */
    public List<CoveragePoint> points() {
        return points;
    }
}
