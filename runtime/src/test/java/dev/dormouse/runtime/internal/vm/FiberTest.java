package dev.dormouse.runtime.internal.vm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.world.LocalCells;
import dev.dormouse.runtime.internal.world.World;
import java.lang.reflect.Field;
import java.util.List;
import org.junit.jupiter.api.Test;

class FiberTest {
    /** A field that is not copied would be lost in every load. */
    @Test
    void copyFromCopiesEveryField() throws IllegalAccessException {
        Fiber original = new Fiber();
        original.moveTo(new StackImage(new long[Frames.HEADER], null, Frames.HEADER), 3);
        original.threads = new SuspendedThread(original.stack, 5, null);
        original.lastChoice = new GatheredChoice(
                localizerOfOneChoice(),
                0,
                "Go",
                null,
                List.of(),
                original.stack,
                true,
                true,
                ChoicePurity.UNTESTED,
                null);
        original.locals = LocalCells.NONE.with(0, 1, null);
        original.player = "Ann";
        original.origin = 2;
        original.editExtras().timedOut = true;

        Fiber copy = new Fiber();
        copy.copyFrom(original);

        for (Field field : Fiber.class.getFields()) {
            assertNotEquals(field.get(new Fiber()), field.get(original), "this test must set " + field.getName());
            assertEquals(field.get(original), field.get(copy), field.getName());
        }
    }

    private static Localizer localizerOfOneChoice() {
        Assembler assembler = new Assembler("story.ink");
        assembler.code().beginScope("", List.of());
        int start = assembler.code().newLabel();
        assembler.code().bind(start);
        ChoiceSite site = new ChoiceSite(start, Bytecode.NONE, false, false, assembler.string("Go"), Bytecode.NONE);
        assembler.code().emit(Opcode.CHOICE, assembler.add(site));
        assembler.code().emit(Opcode.DONE);
        Executable program = new Executable(assembler.finish(List.of()), new Rows(List.of(), new int[0], new int[0]));
        return new Localizer(program, new World(program.layout()));
    }
}
