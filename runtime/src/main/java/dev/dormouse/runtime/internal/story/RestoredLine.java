package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.host.Audience;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.save.snapshot.SavedLine;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.Spaces;
import dev.dormouse.runtime.internal.vm.Wording;
import java.util.HashSet;
import java.util.List;

/** The last line before a save. A save does not hold what a line was made of, so only plain text can be translated. */
record RestoredLine(SavedLine saved, FlowState flow) implements Line {
    @Override
    public String text() {
        return wording().in(flow.owner.localizer().current());
    }

    @Override
    public String text(String language) {
        return wording().in(flow.owner.localizer().find(language));
    }

    @Override
    public List<String> ids() {
        return wording().ids();
    }

    private Wording wording() {
        Executable program = flow.owner.program();
        int[] code = program.bytecode().code();
        int at = saved.address();
        boolean plain = at >= 0
                && at + 1 < code.length
                && code[at] == Opcode.TEXT.ordinal()
                && code[at + 1] >= 0
                && code[at + 1] < program.bytecode().strings().size()
                && Spaces.normalize(program.bytecode().strings().get(code[at + 1]))
                        .equals(saved.text());
        return plain
                ? flow.owner.localizer().wording(new OutputLine(saved.text(), List.of(), true, at, null))
                : Wording.ofText(program, saved.text());
    }

    @Override
    public List<String> tags() {
        return saved.tags();
    }

    @Override
    public boolean endsWithNewline() {
        return saved.endsWithNewline();
    }

    @Override
    public boolean isHeardBy(String player) {
        return new Audience(saved.everyone(), new HashSet<>(saved.players()), saved.except(), saved.channels())
                .includes(flow.owner.program().hasPlayerKnots() ? player : "");
    }

    @Override
    public List<String> channels() {
        return saved.channels();
    }

    @Override
    public Location location() {
        return flow.owner.program().locate(Math.max(0, saved.address()));
    }

    @Override
    public String toString() {
        return text();
    }
}
