package dev.dormouse.compiler.internal.codegen;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.layout.FlowPoint;
import dev.dormouse.compiler.internal.layout.Layout;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Writes one scope. A weave's code is a series of runs: each goes straight on until its content runs out, and the
 * choices that it offered and the gather after them start runs of their own.
 */
final class SectionWriter {
    /** The points of a weave from an index on: one choice, or a gather with all that follows it. */
    private record Run(List<WeavePoint> points, int from) {}

    final CodeGenerator story;
    final Section section;
    final StatementWriter statements;
    final ExpressionWriter expressions;
    final DivertWriter diverts;
    private final Emitter code;
    private final List<Run> setAside = new ArrayList<>();

    /** How many strings the code being written stands in. There, values may be waiting on the stack. */
    int openStrings;

    SectionWriter(CodeGenerator story, Section section) {
        this.story = story;
        this.section = section;
        code = story.code;
        statements = new StatementWriter(this);
        expressions = new ExpressionWriter(this);
        diverts = new DivertWriter(this);
    }

    void write() {
        SectionNode flow = section.node();
        code.beginScope(section);
        if (!section.isTop()) {
            FlowPoint landmark = story.layout.at(flow);
            enter(landmark);
            code.bind(story.landmarks.body(landmark));
        }
        if (story.marks.opensWithStitch(flow)) {
            Section first =
                    requireNonNull(section.child(flow.stitches().get(0).name().text()));
            if (first.parameters().isEmpty()) {
                diverts.jump(first, flow, 0);
            }
        }
        weave(flow.weave());
        code.emitIfReached(section.isTop() ? Opcode.DONE : Opcode.OUT_OF_CONTENT);
        writeRunsSetAside();
    }

    /** Goes in source order, so that a choice's code often ends right before its gather's. */
    private void writeRunsSetAside() {
        Deque<Run> waiting = new ArrayDeque<>();
        while (!setAside.isEmpty() || !waiting.isEmpty()) {
            while (!setAside.isEmpty()) {
                waiting.push(setAside.remove(setAside.size() - 1));
            }
            Run run = waiting.pop();
            if (run.points().get(run.from()) instanceof WeavePoint.Choice choice) {
                chosen(choice);
            } else {
                gather(run.points().get(run.from()));
                points(run.points(), run.from() + 1);
            }
            code.emitIfReached(Opcode.OUT_OF_CONTENT);
        }
    }

    void weave(Weave weave) {
        statements.write(weave.opening());
        if (openStrings == 0) {
            points(weave.points(), 0);
        }
    }

    private void points(List<WeavePoint> points, int from) {
        for (int i = from; i < points.size(); i++) {
            WeavePoint point = points.get(i);
            if (point instanceof WeavePoint.Choice choice) {
                offer(choice);
                setAside.add(new Run(points, i));
                List<Statement> body = choice.body();
                statements.write(body.subList(Layout.ownedByChoice(body), body.size()));
            } else if (story.layout.at(point).isFallenInto()) {
                gather(point);
            } else {
                setAside.add(new Run(points, i));
                return;
            }
        }
    }

    private void gather(WeavePoint gather) {
        FlowPoint landmark = story.layout.at(gather);
        enter(landmark);
        statements.write(gather.body());
        leave(landmark);
    }

    private void chosen(WeavePoint.Choice choice) {
        FlowPoint landmark = story.layout.at(choice);
        enter(landmark);
        statements.write(choice.start());
        statements.write(choice.chosen());
        statements.write(choice.body().subList(0, Layout.ownedByChoice(choice.body())));
        leave(landmark);
    }

    private void enter(FlowPoint landmark) {
        code.bind(story.landmarks.entry(landmark));
        code.at(landmark.node());
        if (story.landmarks.counter(landmark) != NONE) {
            code.emit(Opcode.VISIT, story.landmarks.counter(landmark));
        }
    }

    private void leave(FlowPoint landmark) {
        if (landmark.next() != null) {
            code.jump(story.landmarks.entry(landmark.next()));
        }
    }

    /** As in ink, the text is worked out first, even if the choice is then hidden. */
    private void offer(WeavePoint.Choice choice) {
        int text = choiceText(choice);
        int condition = choice.conditions().isEmpty()
                ? NONE
                : expressions.condition(Condition.Kind.CHOICE, choice.conditions());
        FlowPoint landmark = story.layout.at(choice);
        ChoiceSite site = new ChoiceSite(
                story.landmarks.entry(landmark),
                story.landmarks.counter(landmark),
                !choice.sticky(),
                choice.fallback(),
                text,
                condition);
        code.at(choice);
        code.emit(Opcode.CHOICE, story.assembler.add(site));
    }

    private int choiceText(WeavePoint.Choice choice) {
        List<Statement> parts = new ArrayList<>(choice.start());
        parts.addAll(choice.choiceOnly());
        StringBuilder plain = new StringBuilder();
        for (Statement part : parts) {
            if (!(part instanceof Statement.Text text)) {
                expressions.choiceText(choice);
                return ChoiceSite.COMPUTED_TEXT;
            }
            plain.append(text.text());
        }
        return story.assembler.string(withoutEndSpaces(plain));
    }

    /** Ink trims spaces and tabs, and no other kind of white space. */
    private static String withoutEndSpaces(StringBuilder text) {
        int start = 0;
        int end = text.length();
        while (start < end && " \t".indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && " \t".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }
}
