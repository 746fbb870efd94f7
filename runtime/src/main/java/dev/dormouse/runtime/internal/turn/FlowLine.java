package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.vm.OutputLine;
import java.util.List;

/** A line, with the flow that said it. */
record FlowLine(OutputLine line, FlowState flow) implements Line {
    @Override
    public String text() {
        return line.text();
    }

    @Override
    public List<String> tags() {
        return line.tags();
    }

    @Override
    public boolean endsWithNewline() {
        return line.endsWithNewline();
    }

    @Override
    public Location location() {
        return flow.owner.program().locate(line.address());
    }

    @Override
    public String toString() {
        return text();
    }
}
