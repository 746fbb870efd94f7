package dev.dormouse.compiler.internal.translation;

import dev.dormouse.runtime.internal.language.Language;
import java.util.ArrayList;
import java.util.List;

/** The instructions of a part of a translation, before they have a place in a {@link Language}. */
final class Template {
    /** In place of a number to skip: go to the end of the unit. */
    static final int TO_END = -1;

    /** An instruction. If it jumps, it skips that many instructions. */
    record Instruction(int operation, int argument, int operand, String text, int skipped) {}

    final List<Instruction> instructions = new ArrayList<>();

    void text(CharSequence text) {
        if (!text.isEmpty()) {
            instructions.add(new Instruction(Language.TEXT, 0, 0, text.toString(), 0));
        }
    }

    void add(int operation, int argument, int operand) {
        instructions.add(new Instruction(operation, argument, operand, "", 0));
    }

    void jump(int skipped) {
        instructions.add(new Instruction(Language.JUMP, 0, 0, "", skipped));
    }

    void add(Template other) {
        instructions.addAll(other.instructions);
    }

    /** Adds a body that runs only if a test holds. */
    void addIf(int test, int argument, int operand, String text, Template body) {
        instructions.add(new Instruction(test, argument, operand, text, body.size()));
        add(body);
    }

    int size() {
        return instructions.size();
    }

    /** This, then another. Two plain texts become one, which the runtime shows with no work. */
    Template then(Template next) {
        Template both = new Template();
        if (isOneText() && next.isOneText()) {
            both.text(instructions.get(0).text() + next.instructions.get(0).text());
        } else {
            both.add(this);
            both.add(next);
        }
        return both;
    }

    private boolean isOneText() {
        return size() == 1 && instructions.get(0).operation() == Language.TEXT;
    }

    boolean isBlank() {
        return instructions.stream()
                .allMatch(one -> one.operation() == Language.TEXT && one.text().isBlank());
    }

    /** Whether it uses a slot whose number is in a range. */
    boolean usesSlot(int from, int to) {
        return instructions.stream()
                .anyMatch(one -> one.operation() != Language.TEXT
                        && one.operation() != Language.JUMP
                        && one.argument() >= from
                        && one.argument() < to);
    }
}
