package dev.dormouse.runtime.internal.flow;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.StackImage;
import java.util.List;

/** Checks the places and arguments that the host names, and builds the call stacks that start there. */
public final class EntryPoints {
    private final Executable program;
    private final HostValues values;
    private final ValueStack scratch = new ValueStack();

    public EntryPoints(Executable program, HostValues values) {
        this.program = program;
        this.values = values;
    }

    /** Finds a place that a flow can start at or jump to. */
    public int enterable(String path) {
        int place = values.place(path);
        if (program.place(place).kind() == Place.Kind.FUNCTION) {
            throw new IllegalArgumentException("`" + path + "` is a function, so a flow cannot go there; call it");
        }
        return place;
    }

    /** As in ink, the host may call a knot as if it were a function. */
    public int callable(String name) {
        int place = program.names().place(name);
        if (place == Bytecode.NONE || program.place(place).kind() == Place.Kind.LABEL) {
            throw new IllegalArgumentException("the story has no function named `" + name + "`");
        }
        return place;
    }

    void checkArguments(int place, int count) {
        Place target = program.place(place);
        if (count != target.parameters()) {
            throw new IllegalArgumentException("`" + target.path() + "` takes " + target.parameters() + " argument"
                    + (target.parameters() == 1 ? "" : "s") + ", but is given " + count);
        }
    }

    /** Valid until the next call. */
    public ValueStack arguments(int place, List<Value> arguments) {
        checkArguments(place, arguments.size());
        scratch.size = 0;
        for (Value argument : arguments) {
            values.push(argument, scratch);
        }
        return scratch;
    }

    public StackImage stack(int place, int frameKind, List<Value> arguments) {
        arguments(place, arguments);
        return StackImage.entering(program, program.place(place).address(), frameKind, scratch, arguments.size());
    }

    public StackImage stackAtTop() {
        return StackImage.entering(program, 0, Frames.ROOT, scratch, 0);
    }
}
