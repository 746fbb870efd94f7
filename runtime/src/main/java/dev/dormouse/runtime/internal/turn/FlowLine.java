package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.host.Audience;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.Wording;
import java.util.List;

/** A line, with the flow that said it and its text in the language of that moment. */
public record FlowLine(OutputLine line, FlowState flow, Audience audience, String text)
        implements Line, Wording.Holder {
    FlowLine(OutputLine line, FlowState flow, Audience audience) {
        this(line, flow, audience, flow.owner.localizer().text(line));
    }

    @Override
    public String text(String language) {
        return wording().in(flow.owner.localizer().find(language));
    }

    @Override
    public List<String> ids() {
        return wording().ids();
    }

    @Override
    public Wording wording() {
        return flow.owner.localizer().wording(line);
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
    public boolean isHeardBy(String player) {
        return audience.includes(flow.owner.program().hasPlayerKnots() ? player : "");
    }

    @Override
    public List<String> channels() {
        return audience.channels();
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
