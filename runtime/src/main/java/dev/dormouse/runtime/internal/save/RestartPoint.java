package dev.dormouse.runtime.internal.save;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.vm.Executable;
import java.util.HashSet;
import java.util.Set;

/** Where {@code main} restarts when its knot is gone, and so is every knot that it would have returned to. */
final class RestartPoint {
    private RestartPoint() {}

    /**
     * The address of the most recently visited knot or stitch that is not a tunnel, was never spawned and takes no
     * arguments. Otherwise the top of the story.
     */
    static int of(Executable program, long[] cells, int[] spawned) {
        Bytecode bytecode = program.bytecode();
        Set<String> unfit = new HashSet<>();
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode == Opcode.TUNNEL_RETURN || opcode == Opcode.TUNNEL_ONWARDS) {
                unfit.add(ProgramIndex.knotOf(program.locate(address).knot()));
            }
        }
        for (int place = 0; place < spawned.length; place++) {
            if (spawned[place] > 0) {
                unfit.add(ProgramIndex.knotOf(program.place(place).path()));
            }
        }
        int address = 0;
        int latestStamp = 1;
        for (Place place : bytecode.places()) {
            int stamp = (int) cells[program.layout().turnStamp(place.counter())];
            if (stamp >= latestStamp
                    && (place.kind() == Place.Kind.KNOT || place.kind() == Place.Kind.STITCH)
                    && place.parameters() == 0
                    && !unfit.contains(ProgramIndex.knotOf(place.path()))) {
                address = place.address();
                latestStamp = stamp;
            }
        }
        return address;
    }
}
