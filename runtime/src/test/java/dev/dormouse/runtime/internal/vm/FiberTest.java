package dev.dormouse.runtime.internal.vm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.dormouse.runtime.internal.world.LocalCells;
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
        original.lastChoice = new GatheredChoice(null, 7, "Go", List.of(), original.stack, true, true, null);
        original.locals = LocalCells.NONE.with(0, 1, null);
        original.player = "Ann";
        original.origin = 2;

        Fiber copy = new Fiber();
        copy.copyFrom(original);

        for (Field field : Fiber.class.getFields()) {
            assertNotEquals(field.get(new Fiber()), field.get(original), "this test must set " + field.getName());
            assertEquals(field.get(original), field.get(copy), field.getName());
        }
    }
}
