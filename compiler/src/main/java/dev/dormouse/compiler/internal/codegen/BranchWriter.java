package dev.dormouse.compiler.internal.codegen;

import dev.dormouse.compiler.internal.layout.FlowPoint;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.UnitTable;
import java.util.BitSet;
import java.util.List;

/** Writes conditionals and sequences. The value that selects a branch is popped before the branch runs. */
final class BranchWriter {
    private final SectionWriter sectionWriter;
    private final Emitter code;
    private final UnitMarker marker;
    private final BitSet sequencesWritten = new BitSet();

    BranchWriter(SectionWriter sectionWriter) {
        this.sectionWriter = sectionWriter;
        this.code = sectionWriter.generator.code;
        this.marker = sectionWriter.generator.marker;
    }

    void write(Conditional conditional) {
        List<Conditional.Branch> branches = conditional.branches();
        int subjectUses = 0;
        for (Conditional.Branch branch : branches) {
            subjectUses += usesSubject(branch) ? 1 : 0;
        }
        if (conditional.subject() != null) {
            marker.mark(UnitTable.OPEN, conditional, 0);
            condition(conditional.subject());
            marker.mark(UnitTable.CLOSE, conditional, 0);
            marker.mark(UnitTable.BRANCH, conditional, 0);
            if (subjectUses == 0) {
                code.emit(Opcode.POP);
            }
        }
        int end = code.newLabel();
        for (int i = 0; i < branches.size(); i++) {
            Conditional.Branch branch = branches.get(i);
            int next = code.newLabel();
            subjectUses -= usesSubject(branch) ? 1 : 0;
            test(branch, subjectUses > 0, next);
            if (conditional.block() && code.lineEnd()) {
                sectionWriter.resumePoint(branch);
            }
            sectionWriter.weave(branch.body());
            code.jump(end);
            skipTo(next, end, i + 1 == branches.size());
        }
    }

    /** Both exits of the last branch lead to the same address, so binding the end label first removes its jump. */
    private void skipTo(int next, int end, boolean last) {
        if (last) {
            code.join(end);
        }
        code.join(next);
    }

    private static boolean usesSubject(Conditional.Branch branch) {
        return branch.test() == Conditional.Test.SUBJECT_IS_TRUE || branch.test() == Conditional.Test.EQUALS_SUBJECT;
    }

    private void test(Conditional.Branch branch, boolean keepsSubject, int otherwise) {
        if (keepsSubject && usesSubject(branch)) {
            code.emit(Opcode.DUPLICATE);
        }
        if (branch.expression() != null) {
            condition(branch.expression());
        }
        if (branch.test() == Conditional.Test.EQUALS_SUBJECT) {
            code.emit(Opcode.EQUAL);
        }
        if (branch.test() != Conditional.Test.ELSE) {
            code.jumpIf(false, otherwise);
        }
        if (keepsSubject) {
            code.emit(Opcode.POP);
        }
    }

    private void condition(Expression expression) {
        sectionWriter.expressions.condition(Condition.Kind.CONDITIONAL, List.of(expression));
    }

    void write(Sequence sequence) {
        FlowPointTable flowPoints = sectionWriter.generator.flowPoints;
        FlowPoint flowPoint = sectionWriter.generator.layout.at(sequence);
        // A sequence in a choice's start text is written twice.
        if (!sequencesWritten.get(flowPoint.index())) {
            sequencesWritten.set(flowPoint.index());
            code.bind(flowPoints.entry(flowPoint));
        }
        code.emit(Opcode.ADVANCE, flowPoints.counter(flowPoint));
        int count = sequence.elements().size();
        switch (sequence.kind()) {
            case STOPPING, ONCE -> {}
            case CYCLE -> {
                code.emit(Opcode.PUSH_INT, count);
                code.emit(Opcode.MODULO);
            }
            case SHUFFLE -> shuffle(flowPoint, count);
            case SHUFFLE_ONCE -> shuffleOneRound(flowPoint, count);
            case SHUFFLE_STOPPING -> shuffleOneRound(flowPoint, count - 1);
        }
        boolean runsOut = sequence.kind() == Sequence.Kind.ONCE || sequence.kind() == Sequence.Kind.SHUFFLE_ONCE;
        elements(sequence, runsOut ? count : count - 1);
    }

    private void shuffle(FlowPoint flowPoint, int count) {
        code.emit(Opcode.PUSH_INT, count);
        code.emit(Opcode.SHUFFLE, flowPoint.inkPathSum());
    }

    private void shuffleOneRound(FlowPoint flowPoint, int count) {
        int roundOver = code.newLabel();
        code.emit(Opcode.DUPLICATE);
        code.emit(Opcode.PUSH_INT, count);
        code.emit(Opcode.LESS);
        code.jumpIf(false, roundOver);
        shuffle(flowPoint, count);
        code.join(roundOver);
    }

    /**
     * Runs the element whose index is on the stack. An index of {@code tested} or more runs the remaining element, if
     * there is one.
     */
    private void elements(Sequence sequence, int tested) {
        if (tested == 0) {
            marker.mark(UnitTable.BRANCH, sequence, 0);
            code.emit(Opcode.POP);
        }
        List<Weave> elements = sequence.elements();
        int end = code.newLabel();
        for (int i = 0; i < elements.size(); i++) {
            int next = code.newLabel();
            if (i < tested) {
                code.at(sequence);
                testIndex(sequence, i, i + 1 < tested, next);
            }
            sectionWriter.weave(elements.get(i));
            code.jump(end);
            skipTo(next, end, i + 1 == elements.size());
        }
    }

    private void testIndex(Sequence sequence, int index, boolean keepsIndex, int otherwise) {
        if (keepsIndex) {
            code.emit(Opcode.DUPLICATE);
        }
        if (index > 0) {
            code.emit(Opcode.PUSH_INT, index);
            code.emit(Opcode.NOT_EQUAL);
        }
        marker.mark(UnitTable.BRANCH, sequence, /* branch= */ index);
        code.jumpIf(true, otherwise);
        if (keepsIndex) {
            code.emit(Opcode.POP);
        }
    }
}
