package dev.dormouse.compiler.internal.codegen;

import dev.dormouse.compiler.internal.layout.FlowPoint;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.BitSet;
import java.util.List;

/** Writes conditionals and sequences. Whatever picks a branch is off the stack before the branch runs. */
final class BranchWriter {
    private final SectionWriter scope;
    private final Emitter code;
    private final BitSet sequencesWritten = new BitSet();

    BranchWriter(SectionWriter scope) {
        this.scope = scope;
        this.code = scope.story.code;
    }

    void write(Conditional conditional) {
        List<Conditional.Branch> branches = conditional.branches();
        int subjectUses = 0;
        for (Conditional.Branch branch : branches) {
            subjectUses += usesSubject(branch) ? 1 : 0;
        }
        if (conditional.subject() != null) {
            condition(conditional.subject());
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
            if (conditional.block()) {
                code.lineEnd();
            }
            scope.weave(branch.body());
            code.jump(end);
            skipTo(next, end, i + 1 == branches.size());
        }
    }

    /** The last branch's two ways out meet, so binding the end first spares its jump. */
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
        scope.expressions.condition(Condition.Kind.CONDITIONAL, List.of(expression));
    }

    void write(Sequence sequence) {
        FlowPointTable landmarks = scope.story.landmarks;
        FlowPoint landmark = scope.story.layout.at(sequence);
        // One in a choice's start text is written twice.
        if (!sequencesWritten.get(landmark.index())) {
            sequencesWritten.set(landmark.index());
            code.bind(landmarks.entry(landmark));
        }
        code.emit(Opcode.ADVANCE, landmarks.counter(landmark));
        int count = sequence.elements().size();
        switch (sequence.kind()) {
            case STOPPING, ONCE -> {}
            case CYCLE -> {
                code.emit(Opcode.PUSH_INT, count);
                code.emit(Opcode.MODULO);
            }
            case SHUFFLE -> shuffle(landmark, count);
            case SHUFFLE_ONCE -> shuffleOneRound(landmark, count);
            case SHUFFLE_STOPPING -> shuffleOneRound(landmark, count - 1);
        }
        boolean runsOut = sequence.kind() == Sequence.Kind.ONCE || sequence.kind() == Sequence.Kind.SHUFFLE_ONCE;
        elements(sequence, runsOut ? count : count - 1);
    }

    private void shuffle(FlowPoint landmark, int count) {
        code.emit(Opcode.PUSH_INT, count);
        code.emit(Opcode.SHUFFLE, landmark.inkPathSum());
    }

    private void shuffleOneRound(FlowPoint landmark, int count) {
        int roundOver = code.newLabel();
        code.emit(Opcode.DUPLICATE);
        code.emit(Opcode.PUSH_INT, count);
        code.emit(Opcode.LESS);
        code.jumpIf(false, roundOver);
        shuffle(landmark, count);
        code.join(roundOver);
    }

    /** Runs the element whose index is on the stack. Any index from {@code tested} up takes what is left, if any is. */
    private void elements(Sequence sequence, int tested) {
        if (tested == 0) {
            code.emit(Opcode.POP);
        }
        List<Weave> elements = sequence.elements();
        int end = code.newLabel();
        for (int i = 0; i < elements.size(); i++) {
            int next = code.newLabel();
            if (i < tested) {
                code.at(sequence);
                testIndex(i, i + 1 < tested, next);
            }
            scope.weave(elements.get(i));
            code.jump(end);
            skipTo(next, end, i + 1 == elements.size());
        }
    }

    private void testIndex(int index, boolean keepsIndex, int otherwise) {
        if (keepsIndex) {
            code.emit(Opcode.DUPLICATE);
        }
        if (index > 0) {
            code.emit(Opcode.PUSH_INT, index);
            code.emit(Opcode.NOT_EQUAL);
        }
        code.jumpIf(true, otherwise);
        if (keepsIndex) {
            code.emit(Opcode.POP);
        }
    }
}
