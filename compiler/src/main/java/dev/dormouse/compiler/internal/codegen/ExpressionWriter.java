package dev.dormouse.compiler.internal.codegen;

import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.syntax.BinaryOperator;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.UnaryOperator;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes code that leaves one value on the stack. */
public final class ExpressionWriter {
    private final SectionWriter sectionWriter;
    private final CodeGenerator generator;
    private final Emitter code;
    private final CallWriter calls;

    ExpressionWriter(SectionWriter sectionWriter) {
        this.sectionWriter = sectionWriter;
        this.generator = sectionWriter.generator;
        this.code = generator.code;
        this.calls = new CallWriter(sectionWriter);
    }

    void write(Expression expression) {
        Literals.Push literal = generator.literals.of(expression);
        if (literal != null) {
            push(literal);
        } else if (expression instanceof Expression.Reference reference) {
            load(reference.path());
        } else if (expression instanceof Expression.Binary binary) {
            write(binary.left());
            write(binary.right());
            code.at(binary);
            code.emit(opcodeOf(binary.operator()));
        } else if (expression instanceof Expression.Unary unary) {
            write(unary.operand());
            code.at(unary);
            code.emit(unary.operator() == UnaryOperator.NOT ? Opcode.NOT : Opcode.NEGATE);
        } else if (expression instanceof Expression.StringLiteral string) {
            beginString(string);
            sectionWriter.statements.write(string.parts());
            endString(string, Opcode.END_STRING);
        } else if (expression instanceof Expression.Call call && !calls.write(call)) {
            calls.pushMissingValue(call);
        }
    }

    /** Writes a call and discards its value. */
    void writeForEffect(Expression.Call call) {
        if (calls.write(call)) {
            code.emit(Opcode.POP);
        }
    }

    void push(Literals.Push literal) {
        code.emit(literal.opcode(), literal.operand());
    }

    /** Writes expressions that must all hold, and returns their index as one condition. */
    int condition(Condition.Kind kind, List<Expression> parts) {
        code.at(parts.get(0));
        int start = code.here();
        StringBuilder source = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            Expression part = parts.get(i);
            write(part);
            if (i > 0) {
                code.emit(Opcode.AND);
                source.append(" and ");
            }
            boolean wouldRegroup = parts.size() > 1
                    && part instanceof Expression.Binary binary
                    && binary.operator() == BinaryOperator.OR;
            source.append(
                    wouldRegroup ? "(" + part.span().text() + ")" : part.span().text());
        }
        generator.conditionSpans.add(
                parts.get(0).span().through(parts.get(parts.size() - 1).span()));
        return generator.assembler.add(new Condition(kind, start, code.here(), source.toString()));
    }

    /**
     * Writes a choice's computed text. If the brackets hold logic that could affect the text before them, an empty text
     * separates the two.
     */
    void choiceText(WeavePoint.Choice choice) {
        Units.ChoiceEntries entries = generator.marker.units.of(choice);
        int range = generator.marker.beginRange(entries == null ? Bytecode.NONE : entries.offered());
        beginString(choice);
        if (range != Bytecode.NONE) {
            generator.marker.markBeginning();
        }
        sectionWriter.statements.write(choice.start());
        if (!choice.start().isEmpty() && !isPlain(choice.choiceOnly())) {
            code.emit(Opcode.TEXT, generator.assembler.string(""));
        }
        sectionWriter.statements.write(choice.choiceOnly());
        endString(choice, Opcode.END_CHOICE_TEXT);
        generator.marker.endRange(range);
    }

    private static boolean isPlain(List<Statement> parts) {
        for (Statement part : parts) {
            if (!(part instanceof Statement.Text)) {
                return false;
            }
        }
        return true;
    }

    private void beginString(Node source) {
        code.at(source);
        code.emit(Opcode.BEGIN_STRING);
        sectionWriter.openStrings++;
    }

    private void endString(Node source, Opcode end) {
        sectionWriter.openStrings--;
        code.at(source);
        code.emit(end);
    }

    /** Pushes arguments. Only a callee that is known can take one by reference. */
    void arguments(List<Expression> arguments, @Nullable Target callee) {
        List<Parameter> parameters = callee == null ? List.of() : callee.parameters();
        for (int i = 0; i < arguments.size(); i++) {
            if (i < parameters.size()
                    && parameters.get(i).byReference()
                    && arguments.get(i) instanceof Expression.Reference reference) {
                access(reference.path(), Opcode.REF_GLOBAL, Opcode.REF_TEMP);
            } else {
                write(arguments.get(i));
            }
        }
    }

    /** Pushes the value of a variable, or a visit count. */
    void load(Node use) {
        if (generator.bindings.of(use) instanceof Target target) {
            code.emit(Opcode.GET_VISITS, generator.flowPoints.counter(target));
        } else {
            access(use, Opcode.GET_GLOBAL, Opcode.GET_TEMP);
        }
    }

    void store(Name variable) {
        access(variable, Opcode.SET_GLOBAL, Opcode.SET_TEMP);
    }

    private void access(Node use, Opcode ofGlobal, Opcode ofTemp) {
        Referent referent = generator.bindings.of(use);
        if (referent instanceof Symbol.GlobalVariable global) {
            code.emit(ofGlobal, global.index());
        } else if (referent instanceof Symbol.Temp temp) {
            code.at(use);
            code.emit(ofTemp, code.temp(temp.name().text()));
        } else {
            code.emit(ofGlobal.pushes() == 0 ? Opcode.POP : Opcode.PUSH_VOID);
        }
    }

    public static Opcode opcodeOf(BinaryOperator operator) {
        return switch (operator) {
            case AND -> Opcode.AND;
            case OR -> Opcode.OR;
            case EQUAL -> Opcode.EQUAL;
            case NOT_EQUAL -> Opcode.NOT_EQUAL;
            case LESS -> Opcode.LESS;
            case LESS_OR_EQUAL -> Opcode.LESS_OR_EQUAL;
            case GREATER -> Opcode.GREATER;
            case GREATER_OR_EQUAL -> Opcode.GREATER_OR_EQUAL;
            case HAS -> Opcode.HAS;
            case HAS_NOT -> Opcode.HAS_NOT;
            case INTERSECT -> Opcode.INTERSECT;
            case ADD -> Opcode.ADD;
            case SUBTRACT -> Opcode.SUBTRACT;
            case MULTIPLY -> Opcode.MULTIPLY;
            case DIVIDE -> Opcode.DIVIDE;
            case REMAINDER -> Opcode.MODULO;
        };
    }
}
