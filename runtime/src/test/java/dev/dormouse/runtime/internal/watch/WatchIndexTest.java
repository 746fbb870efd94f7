package dev.dormouse.runtime.internal.watch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Position;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A wait that has ended must leave nothing in the index, or a story's memory would grow for ever. */
class WatchIndexTest {
    private final WatchIndex index = ofOneGlobal();
    private final Watch watch = new Watch();

    private static WatchIndex ofOneGlobal() {
        Assembler assembler = new Assembler("story.ink");
        assembler.add(new Global("trust", Opcode.PUSH_INT, 0, Global.Marks.NONE, new Position("story.ink", 1, 1)));
        assembler.code().beginScope("", List.of());
        assembler.code().emit(Opcode.END);
        Executable program = new Executable(assembler.finish(List.of()), new Rows(List.of(), new int[0], new int[0]));
        return new WatchIndex(program, new World(program.layout()), null);
    }

    @Test
    void aTableKeyIsForgottenWithItsLastWatch() {
        TableKey key = new TableKey(Values.INT, 7, "");
        index.add(watch, new Trigger(index.of(0, key), Trigger.Type.RISES, 1));
        assertNotNull(index.of(0).ofKey(key));

        index.remove(watch);
        assertNull(index.of(0).ofKey(key));
    }

    @Test
    void watchesThatComeAndGoBetweenPassesDoNotFillTheQueue() {
        index.enqueue(watch);
        Watch brief = new Watch();
        index.enqueue(brief);
        index.remove(brief);
        assertEquals(List.of(watch), index.takeQueue());
    }
}
