package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.vm.OutputLine;
import java.util.List;

/** A line, with the flow that said it. */
record FlowLine(OutputLine utterance, FlowState flow) implements Line {
    @Override
    public String text() {
        return utterance.text();
    }

    @Override
    public List<String> tags() {
        return utterance.tags();
    }

    @Override
    public boolean endsWithNewline() {
        return utterance.endsWithNewline();
    }

    @Override
    public Location location() {
        return flow.engine.program.locate(utterance.address());
    }

    @Override
    public String toString() {
        return text();
    }
}
