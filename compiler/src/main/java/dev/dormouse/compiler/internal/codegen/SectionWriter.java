package dev.dormouse.compiler.internal.codegen;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.layout.FlowPoint;
import dev.dormouse.compiler.internal.layout.InkPosition;
import dev.dormouse.compiler.internal.layout.Layout;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.vm.Spaces;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes one scope. A weave's code is a series of runs: each goes straight on until its content runs out, and the
 * choices that it offered and the gather after them start runs of their own.
 */
final class SectionWriter {
    /** The points of a weave from an index on: one choice, or a gather with all that follows it. */
    private record Run(List<WeavePoint> points, int from) {}

    final CodeGenerator generator;
    final Section section;
    final StatementWriter statements;
    final ExpressionWriter expressions;
    final DivertWriter diverts;
    private final Emitter code;
    private final List<Run> deferredRuns = new ArrayList<>();

    /** How many strings enclose the code being written. Inside one, the operand stack may not be empty. */
    int openStrings;

    SectionWriter(CodeGenerator generator, Section section) {
        this.generator = generator;
        this.section = section;
        code = generator.code;
        statements = new StatementWriter(this);
        expressions = new ExpressionWriter(this);
        diverts = new DivertWriter(this);
    }

    void write() {
        SectionNode node = section.node();
        code.beginScope(section);
        if (!section.isTop()) {
            FlowPoint flowPoint = generator.layout.at(node);
            enter(flowPoint);
            code.bind(generator.flowPoints.body(flowPoint));
        }
        if (generator.marks.opensWithStitch(node)) {
            Section first =
                    requireNonNull(section.child(node.stitches().get(0).name().text()));
            if (first.parameters().isEmpty()) {
                diverts.jump(first, node, 0);
            }
        }
        weave(node.weave());
        code.emitIfReached(section.isTop() ? Opcode.DONE : Opcode.OUT_OF_CONTENT);
        writeDeferredRuns();
    }

    /** Goes in source order, so that a choice's code often ends right before its gather's. */
    private void writeDeferredRuns() {
        Deque<Run> worklist = new ArrayDeque<>();
        while (!deferredRuns.isEmpty() || !worklist.isEmpty()) {
            while (!deferredRuns.isEmpty()) {
                worklist.push(deferredRuns.remove(deferredRuns.size() - 1));
            }
            Run run = worklist.pop();
            if (run.points().get(run.from()) instanceof WeavePoint.Choice choice) {
                chosen(choice);
            } else {
                gather(run.points().get(run.from()));
                points(run.points(), run.from() + 1);
            }
            code.emitIfReached(Opcode.OUT_OF_CONTENT);
        }
    }

    /** Lets ink's own saves resume at the next instruction. Ink never stops inside a string. */
    void resumePoint(Node after) {
        InkPosition position = openStrings == 0 ? generator.layout.inkPositionAfter(after) : null;
        if (position != null) {
            generator.inkPaths.position(position, code.here());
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
                deferredRuns.add(new Run(points, i));
                List<Statement> body = choice.body();
                statements.write(body, Layout.ownedByChoice(body), body.size());
            } else if (generator.layout.at(point).isFallenInto()) {
                gather(point);
            } else {
                deferredRuns.add(new Run(points, i));
                return;
            }
        }
    }

    private void gather(WeavePoint gather) {
        FlowPoint flowPoint = generator.layout.at(gather);
        enter(flowPoint);
        statements.write(gather.body());
        leave(flowPoint);
    }

    private void chosen(WeavePoint.Choice choice) {
        FlowPoint flowPoint = generator.layout.at(choice);
        enter(flowPoint);
        Units.ChoiceEntries entries = generator.marker.units.of(choice);
        int covered = entries == null ? 0 : entries.chosenLength();
        int range = generator.marker.beginText(entries == null ? NONE : entries.chosen());
        statements.write(choice.start());
        statements.write(choice.chosen(), 0, covered);
        generator.marker.endRange(range);
        statements.write(choice.chosen(), covered, choice.chosen().size());
        statements.write(choice.body(), 0, Layout.ownedByChoice(choice.body()));
        leave(flowPoint);
    }

    private void enter(FlowPoint flowPoint) {
        code.bind(generator.flowPoints.entry(flowPoint));
        code.at(flowPoint.node());
        if (generator.flowPoints.counter(flowPoint) != NONE) {
            code.emit(Opcode.VISIT, generator.flowPoints.counter(flowPoint));
        }
    }

    private void leave(FlowPoint flowPoint) {
        if (flowPoint.next() != null) {
            code.jump(generator.flowPoints.entry(flowPoint.next()));
        }
    }

    /** As in ink, the text is evaluated first, even if the choice is then hidden. */
    private void offer(WeavePoint.Choice choice) {
        int text = choiceText(choice);
        int condition = choice.conditions().isEmpty()
                ? NONE
                : expressions.condition(Condition.Kind.CHOICE, choice.conditions());
        FlowPoint flowPoint = generator.layout.at(choice);
        ChoiceSite site = new ChoiceSite(
                generator.flowPoints.entry(flowPoint),
                generator.flowPoints.counter(flowPoint),
                !choice.sticky(),
                choice.fallback(),
                text,
                condition,
                choice.conditions().size());
        code.at(choice);
        Units.ChoiceEntries entries = generator.marker.units.of(choice);
        int range = generator.marker.beginRange(entries == null ? NONE : entries.offered());
        code.emit(Opcode.CHOICE, generator.assembler.add(site));
        generator.marker.endRange(range);
    }

    private int choiceText(WeavePoint.Choice choice) {
        String start = plainText(choice.start());
        String choiceOnly = plainText(choice.choiceOnly());
        if (start == null || choiceOnly == null) {
            expressions.choiceText(choice);
            return ChoiceSite.COMPUTED_TEXT;
        }
        return generator.assembler.string(Spaces.trim(start.isEmpty() ? choiceOnly : start.concat(choiceOnly)));
    }

    private static @Nullable String plainText(List<Statement> parts) {
        String plain = "";
        for (int i = 0; i < parts.size(); i++) {
            if (!(parts.get(i) instanceof Statement.Text text)) {
                return null;
            }
            plain = plain.isEmpty() ? text.text() : plain.concat(text.text());
        }
        return plain;
    }
}
