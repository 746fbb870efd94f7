package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.TargetUse;
import java.util.Arrays;
import java.util.BitSet;

/** Finds code that is meant for another flow than the one that it concerns. */
final class MisdirectedFlows {
    private MisdirectedFlows() {}

    static void check(WriterAnalysis analysis, FlowReach flows, LintReporter warnings) {
        Bytecode bytecode = analysis.bytecode();
        BitSet judged = new BitSet();
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode == Opcode.PUSH_PLACE
                    && bytecode.opcodeAt(bytecode.next(address)).stackTargetUse() == TargetUse.STOP) {
                checkStop(bytecode, address, flows, warnings);
            } else if (opcode == Opcode.GET_GLOBAL
                    && flows.runsWithoutPlayer(address)
                    && !judged.get(bytecode.code()[address + 1])) {
                judged.set(bytecode.code()[address + 1]);
                checkRead(analysis, address, flows, warnings);
            }
        }
    }

    /** A knot that the story never goes to may be one that the game spawns. */
    private static void checkStop(Bytecode bytecode, int push, FlowReach flows, LintReporter warnings) {
        Place place = bytecode.places().get(bytecode.code()[push + 1]);
        if (!flows.mayStartAt(place) && flows.isReached(place.address())) {
            warnings.add(
                    LintCode.STOP_OF_NOTHING,
                    bytecode.sourceMap().at(push),
                    place.path(),
                    "this stops nothing: no flow starts at `" + place.path() + "`",
                    "`STOP` ends the flows that were spawned at a knot, not those that have diverted to it; start it with `~ SPAWN(-> "
                            + place.path() + ")`");
        }
    }

    private static void checkRead(WriterAnalysis analysis, int read, FlowReach flows, LintReporter warnings) {
        Bytecode bytecode = analysis.bytecode();
        int cell = bytecode.code()[read + 1];
        Global global = bytecode.globals().get(cell);
        if (global.marks().local()
                && !global.marks().hostWritten()
                && Arrays.stream(analysis.writersOf(cell)).anyMatch(flows::runsWithPlayer)
                && Arrays.stream(analysis.writersOf(cell)).noneMatch(flows::runsWithoutPlayer)) {
            warnings.add(
                    LintCode.PLAYERS_LOCAL,
                    bytecode.sourceMap().at(read),
                    global.name(),
                    "a flow with no player reads its own `" + global.name()
                            + "` here, and only players' flows set theirs",
                    "each flow has its own copy of what is marked `#@local`; remove that mark to share one value, or pass the value to a flow that the player spawns");
        }
    }
}
