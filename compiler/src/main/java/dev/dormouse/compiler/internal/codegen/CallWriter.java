package dev.dormouse.compiler.internal.codegen;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.BuiltInParameter;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.SleepSite;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes calls of every kind, sleeps and spawns among them. */
final class CallWriter {
    private final SectionWriter sectionWriter;
    private final CodeGenerator generator;
    private final Emitter code;

    CallWriter(SectionWriter sectionWriter) {
        this.sectionWriter = sectionWriter;
        this.generator = sectionWriter.generator;
        this.code = generator.code;
    }

    /** Returns whether the call leaves a value on the stack. */
    boolean write(Expression.Call call) {
        Referent callee = generator.bindings.of(call.function());
        List<Expression> arguments = call.arguments();
        if (callee instanceof BuiltIn builtIn) {
            return builtIn(builtIn, call);
        } else if (callee instanceof Target target) {
            pushArguments(call, target);
            code.emit(Opcode.CALL, sectionWriter.diverts.enterEnclosing(target, call), arguments.size());
            sectionWriter.resumePoint(call);
        } else if (callee instanceof Symbol.External external) {
            pushArguments(call, generator.names.top().child(external.name().text()));
            code.emit(Opcode.CALL_EXTERNAL, external.index());
            sectionWriter.resumePoint(call);
        } else if (callee instanceof Symbol.ListType list && arguments.isEmpty()) {
            sectionWriter.expressions.push(generator.literals.empty(list));
        } else if (callee instanceof Symbol.ListType list) {
            pushArguments(call, null);
            code.emit(Opcode.LIST_ITEM, list.index());
        } else if (callee != null) {
            pushArguments(call, null);
            sectionWriter.expressions.load(call.function());
            code.emit(Opcode.CALL_VALUE, arguments.size());
            sectionWriter.resumePoint(call);
        }
        return callee != null;
    }

    /** Pushes the value of a call that has left none: the new flow's name after a spawn, and otherwise nothing. */
    void pushMissingValue(Expression.Call call) {
        boolean spawns =
                generator.bindings.of(call.function()) instanceof BuiltIn builtIn && builtIn.opcode() == Opcode.SPAWN;
        code.emit(spawns ? Opcode.SPAWNED_NAME : Opcode.PUSH_VOID);
    }

    private void pushArguments(Expression.Call call, @Nullable Target callee) {
        sectionWriter.expressions.arguments(call.arguments(), callee);
        code.at(call);
    }

    private boolean builtIn(BuiltIn builtIn, Expression.Call call) {
        List<Expression> arguments = call.arguments();
        Opcode opcode = builtIn.opcode();
        boolean readsCounter = builtIn == BuiltIn.TURNS_SINCE || builtIn == BuiltIn.READ_COUNT;
        if (opcode == Opcode.SLEEP) {
            sleep(builtIn, call);
        } else if (opcode.armsInterrupt()) {
            sectionWriter.expressions.write(arguments.get(1));
            int resume = code.newLabel();
            code.at(call);
            code.emit(opcode, resume);
            deferredCondition(Condition.Kind.INTERRUPT, arguments.get(0), call);
            code.bind(resume);
        } else if (opcode.firstOperand() == Operand.TABLE) {
            sectionWriter.expressions.arguments(arguments.subList(1, arguments.size()), null);
            code.at(call);
            code.emit(
                    opcode,
                    ((Symbol.GlobalVariable) Objects.requireNonNull(
                                    generator.bindings.of(((Expression.Reference) arguments.get(0)).path())))
                            .index());
        } else if (opcode.firstOperand() == Operand.ARGUMENTS) {
            // The target is written first, but goes on top of the values for its parameters.
            sectionWriter.expressions.arguments(arguments.subList(1, arguments.size()), null);
            sectionWriter.expressions.write(arguments.get(0));
            code.at(call);
            code.emit(opcode, arguments.size() - 1);
        } else if (readsCounter
                && arguments.get(0) instanceof Expression.DivertTarget divert
                && generator.bindings.of(divert.target()) instanceof Target target) {
            Opcode direct = builtIn == BuiltIn.TURNS_SINCE ? Opcode.GET_TURNS_SINCE : Opcode.GET_VISITS;
            code.emit(direct, generator.flowPoints.counter(target));
        } else {
            pushArguments(call, null);
            code.emit(opcode);
        }
        return opcode.pushes() > 0;
    }

    private void sleep(BuiltIn sleep, Expression.Call call) {
        List<Expression> arguments = call.arguments();
        Expression conditionSource = null;
        boolean timed = false;
        for (int i = 0; i < arguments.size(); i++) {
            if (sleep.parameters().get(i).kind() == BuiltInParameter.Kind.CONDITION) {
                conditionSource = arguments.get(i);
            } else {
                timed = true;
                sectionWriter.expressions.write(arguments.get(i));
            }
        }
        // The instruction names its site, and the site names the condition whose code comes after the instruction.
        int site = generator.sleeps++;
        code.at(call);
        code.emit(Opcode.SLEEP, site);
        int condition = conditionSource == null ? NONE : deferredCondition(Condition.Kind.SLEEP, conditionSource, call);
        int resume = code.newLabel();
        generator.assembler.add(new SleepSite(resume, condition, timed));
        code.bind(resume);
    }

    /** Writes a condition that runs only when it is checked, queues it for the purity check, and returns its index. */
    private int deferredCondition(Condition.Kind kind, Expression source, Expression.Call call) {
        int condition = sectionWriter.expressions.condition(kind, List.of(source));
        generator.sleepConditions.put(condition, source);
        code.at(call);
        code.emit(Opcode.CONDITION_END);
        return condition;
    }
}
