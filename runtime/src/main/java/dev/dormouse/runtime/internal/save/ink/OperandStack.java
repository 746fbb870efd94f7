package dev.dormouse.runtime.internal.save.ink;

import dev.dormouse.runtime.internal.program.InkPathEntry;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.vm.Spaces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands out the values on ink's one evaluation stack to the frames that wait for them, innermost first. */
final class OperandStack {
    private final ValueConverter values;
    private final List<SaveNode> stack;

    OperandStack(SaveNode evalStack, ValueConverter values) {
        this.values = values;
        stack = evalStack.elements();
    }

    /**
     * Takes the operands of one frame, lowest first. Returns null if there are too few.
     *
     * @param roles what ink's topmost values are to the bytecode, as {@link InkPathEntry} describes
     * @param frames how many frames the call stack has
     */
    @Nullable
    List<SavedValue> take(int count, String roles, int frames) {
        List<SavedValue> operands = new ArrayList<>();
        String text = "";
        List<String> tags = new ArrayList<>();
        for (int i = roles.length() - 1; i >= 0 || operands.size() < count; i--) {
            if (stack.isEmpty()) {
                return null;
            }
            SaveNode top = pop();
            char role = i >= 0 ? roles.charAt(i) : InkPathEntry.KEPT;
            if (role == InkPathEntry.KEPT) {
                operands.add(values.valueOrReference(top, frames));
            } else if (role != InkPathEntry.DROPPED) {
                text = ValueConverter.string(top) + text;
                // The tags in a part of a choice's text lie just below it.
                while (!stack.isEmpty() && stack.get(stack.size() - 1).has("#")) {
                    tags.add(0, pop().get("#").text());
                }
            }
            if (role == InkPathEntry.CHOICE_TEXT) {
                operands.add(new SavedValue.ChoiceText(Spaces.trim(text), List.of(), List.copyOf(tags)));
            }
        }
        Collections.reverse(operands);
        return operands;
    }

    private SaveNode pop() {
        return stack.remove(stack.size() - 1);
    }
}
