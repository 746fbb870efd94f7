package dev.dormouse.compiler.internal.codegen;

import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Path;
import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.ListConstant;
import dev.dormouse.runtime.internal.program.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The values that are known when compiling, each as the one instruction that pushes it. */
final class Literals {
    record Push(Opcode opcode, int operand) {}

    /** The placeholder for a value that was reported as an error. */
    static final Push PLACEHOLDER = new Push(Opcode.PUSH_INT, 0);

    private final Assembler assembler;
    private final Bindings bindings;
    private final FlowPointTable flowPoints;
    private final IdentityHashMap<Symbol.ListItem, Push> singleItems = new IdentityHashMap<>();

    Literals(Assembler assembler, Bindings bindings, FlowPointTable flowPoints) {
        this.assembler = assembler;
        this.bindings = bindings;
        this.flowPoints = flowPoints;
    }

    /** Returns null if the value is not a compile-time constant. */
    @Nullable
    Push of(Expression expression) {
        if (expression instanceof Expression.Reference reference) {
            Referent referent = bindings.of(reference.path());
            if (referent instanceof Symbol.ListItem item) {
                return single(item);
            }
            return referent instanceof Symbol.Constant constant ? written(constant.value()) : null;
        }
        return written(expression);
    }

    private @Nullable Push written(Expression expression) {
        if (expression instanceof Expression.IntLiteral number) {
            return new Push(Opcode.PUSH_INT, number.value());
        } else if (expression instanceof Expression.BoolLiteral truth) {
            return new Push(Opcode.PUSH_BOOL, truth.value() ? 1 : 0);
        } else if (expression instanceof Expression.FloatLiteral number) {
            return new Push(Opcode.PUSH_FLOAT, Float.floatToIntBits(number.value()));
        } else if (expression instanceof Expression.StringLiteral string && string.plainText() != null) {
            return new Push(Opcode.PUSH_STRING, assembler.string(string.plainText()));
        } else if (expression instanceof Expression.DivertTarget divert) {
            return bindings.of(divert.target()) instanceof Target target
                    ? new Push(Opcode.PUSH_PLACE, flowPoints.place(target))
                    : PLACEHOLDER;
        }
        return expression instanceof Expression.ListLiteral list ? list(list) : null;
    }

    private Push single(Symbol.ListItem item) {
        Push push = singleItems.get(item);
        if (push == null) {
            push = list(new int[] {item.number()}, new int[0]);
            singleItems.put(item, push);
        }
        return push;
    }

    private Push list(Expression.ListLiteral literal) {
        IntArrayList items = new IntArrayList();
        for (Path path : literal.items()) {
            if (bindings.of(path) instanceof Symbol.ListItem item) {
                items.add(item.number());
            }
        }
        return list(items.toIntArray(), new int[0]);
    }

    /** The initial value of a list's variable. */
    Push selected(Symbol.ListType list) {
        IntArrayList items = new IntArrayList();
        for (Symbol.ListItem item : list.items().values()) {
            if (item.selected()) {
                items.add(item.number());
            }
        }
        return items.isEmpty() ? empty(list) : list(items.toIntArray(), new int[0]);
    }

    /** An empty list value that remembers which {@code LIST} it belongs to. */
    Push empty(Symbol.ListType list) {
        return list(new int[0], new int[] {list.index()});
    }

    private Push list(int[] items, int[] origins) {
        return new Push(Opcode.PUSH_LIST, assembler.add(new ListConstant(items, origins)));
    }
}
