package dev.dormouse.compiler.internal.tools.expression;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.codegen.ExpressionWriter;
import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.parse.StoryParser;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import dev.dormouse.compiler.internal.syntax.UnaryOperator;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Purity;
import dev.dormouse.runtime.internal.story.ExpressionStack;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates a pure ink expression in a running story, as one flow sees it. A mistake in the expression throws
 * {@link IllegalArgumentException}, with a message for the writer.
 */
public final class ExpressionEvaluator {
    /** The expression names something that the story does not have. */
    public static final class UnknownName extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        UnknownName(String message) {
            super(message);
        }
    }

    private static final String FILE = "expression.ink";

    private final RunningStory story;
    private final SourceResolver sources;
    private final ExpressionStack stack;
    private @Nullable SymbolTable declared;

    /** The sources are read only for a {@code CONST}, which a compiled story does not keep. */
    public ExpressionEvaluator(Story story, Flow flow, SourceResolver sources) {
        this.story = (RunningStory) story;
        this.sources = sources;
        stack = new ExpressionStack(this.story.scopeOf(flow));
    }

    public Value evaluate(String text) {
        push(text);
        return stack.pop();
    }

    /** Whether ink would take it as true in a condition. */
    public boolean holds(String text) {
        push(text);
        return stack.popCondition();
    }

    private void push(String text) {
        try {
            push(parse(text));
        } catch (StackOverflowError e) {
            throw new IllegalArgumentException("the expression is nested too deeply", e);
        }
    }

    private static Expression parse(String text) {
        Diagnostics diagnostics = new Diagnostics();
        SourceResolver line = SourceResolver.of(Map.of(FILE, "~ temp value = " + text + "\n"));
        StoryNode tree;
        try {
            tree = StoryParser.parse(FILE, line, SourceLimits.DEFAULT, diagnostics);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        for (Diagnostic diagnostic : diagnostics.all()) {
            if (diagnostic.severity() == Diagnostic.Severity.ERROR) {
                throw new IllegalArgumentException("that is not an ink expression: " + diagnostic.message());
            }
        }
        for (Statement statement : tree.weave().opening()) {
            if (statement instanceof Statement.Temp temp) {
                return temp.value();
            }
        }
        throw new IllegalArgumentException("that is not an ink expression");
    }

    private void push(Expression expression) {
        if (expression instanceof Expression.IntLiteral literal) {
            stack.push(Value.of(literal.value()));
        } else if (expression instanceof Expression.FloatLiteral literal) {
            stack.push(Value.of(literal.value()));
        } else if (expression instanceof Expression.BoolLiteral literal) {
            stack.push(Value.of(literal.value()));
        } else if (expression instanceof Expression.StringLiteral string) {
            stack.push(Value.of(print(string.parts())));
        } else if (expression instanceof Expression.ListLiteral list) {
            pushList(list.items().stream().map(item -> item.text()).toList());
        } else if (expression instanceof Expression.DivertTarget divert) {
            stack.pushTarget(divert.target().text());
        } else if (expression instanceof Expression.Reference reference) {
            pushNamed(reference.path().text());
        } else if (expression instanceof Expression.Call call) {
            call(call.function().text(), call.arguments());
        } else if (expression instanceof Expression.Unary unary) {
            push(unary.operand());
            stack.apply(unary.operator() == UnaryOperator.NOT ? Opcode.NOT : Opcode.NEGATE);
        } else if (expression instanceof Expression.Binary binary) {
            push(binary.left());
            push(binary.right());
            stack.apply(ExpressionWriter.opcodeOf(binary.operator()));
        }
    }

    private String print(List<Statement> parts) {
        StringBuilder text = new StringBuilder();
        for (Statement part : parts) {
            if (part instanceof Statement.Text plain) {
                text.append(plain.text());
            } else if (part instanceof Statement.Print print) {
                push(print.value());
                text.append(stack.pop());
            } else {
                throw new IllegalArgumentException("a string here can hold only text and values in braces");
            }
        }
        return text.toString();
    }

    private void pushList(List<String> items) {
        stack.push(story.program().list(items.toArray(String[]::new)));
    }

    private void pushNamed(String name) {
        if (stack.pushNamed(name)) {
            return;
        }
        Symbol.Constant constant = constant(name);
        if (constant == null) {
            throw new UnknownName("the story has no variable named `" + name + "`");
        }
        push(constant.value());
    }

    private Symbol.@Nullable Constant constant(String name) {
        if (declared == null) {
            String main = story.program().bytecode().sourceMap().files().get(0);
            Diagnostics ignored = new Diagnostics();
            try {
                declared = SymbolTable.of(StoryParser.parse(main, sources, SourceLimits.DEFAULT, ignored), ignored);
            } catch (IOException noSource) {
                return null;
            }
        }
        return declared.constant(name);
    }

    private void call(String name, List<Expression> arguments) {
        BuiltIn builtIn = BuiltIn.named(name);
        if (stack.isCallable(name)) {
            arguments.forEach(this::push);
            stack.call(name, arguments.size());
        } else if (builtIn == null) {
            throw new UnknownName("the story has no function named `" + name + "`");
        } else if (arguments.size() != builtIn.arity()) {
            throw new IllegalArgumentException("write that as `" + builtIn.usage() + "`");
        } else if (builtIn == BuiltIn.GET) {
            push(arguments.get(1));
            stack.getEntry(arguments.get(0).span().text());
        } else if (builtIn.opcode().effects().purity() != Purity.PURE) {
            throw new IllegalArgumentException("`" + name + "` would change the story, so it cannot be used here");
        } else {
            arguments.forEach(this::push);
            if (!stack.apply(builtIn.opcode())) {
                throw new IllegalArgumentException("`" + name + "` has a meaning only while a flow waits on it");
            }
        }
    }
}
