package dev.dormouse.compiler.internal.codegen;

import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.layout.FlowPoint;
import dev.dormouse.compiler.internal.layout.InkPathWriter;
import dev.dormouse.compiler.internal.layout.Layout;
import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.External;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.ListDefinition;
import dev.dormouse.runtime.internal.program.Position;
import dev.dormouse.runtime.internal.program.UnitTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Generates a story's bytecode. Nodes with errors are left out, so that a story with errors still yields code whose
 * sleeps can be checked for purity.
 */
public final class CodeGenerator {
    final SymbolTable names;
    final Bindings bindings;
    final Layout layout;
    final Marks marks;
    final Assembler assembler;
    final Emitter code;
    final FlowPointTable flowPoints;
    final Literals literals;
    final UnitMarker marker;
    final InkPathWriter inkPaths = new InkPathWriter();

    /** The condition of each sleep, by its index among all conditions. */
    final Map<Integer, Expression> sleepConditions = new LinkedHashMap<>();

    /** The source of every condition, by its index. */
    final List<Span> conditionSpans = new ArrayList<>();

    int sleeps;

    private CodeGenerator(Analysis analysis, Units units) {
        names = analysis.names();
        bindings = analysis.bindings();
        layout = analysis.layout();
        marks = analysis.marks();
        Span start = names.top().node().span();
        assembler = new Assembler(start.file().name());
        code = new Emitter(assembler, start);
        marker = new UnitMarker(units, code);
        flowPoints = new FlowPointTable(assembler, layout, marks);
        literals = new Literals(assembler, bindings, flowPoints);
    }

    /** The bytecode, the source of each sleep's condition, and where every condition is written, by their indices. */
    public record Generated(
            Bytecode bytecode, UnitTable units, Map<Integer, Expression> sleepConditions, List<Span> conditionSpans) {}

    public static Generated generate(Analysis analysis, Units units) {
        return new CodeGenerator(analysis, units).generate();
    }

    private Generated generate() {
        addLists();
        addGlobals();
        addExternals();
        if (layout.hasInkPositions()) {
            for (FlowPoint flowPoint : layout.flowPoints()) {
                inkPaths.container(flowPoint.inkContainer(), flowPoints.counter(flowPoint));
            }
        }
        for (Section section : names.sections()) {
            new SectionWriter(this, section).write();
        }
        // Flushes the instruction that the emitter may still be holding.
        code.here();
        UnitTable units = marker.finish(assembler);
        Bytecode bytecode = assembler.finish(marks.tagsAtTop(names.top().node().weave()));
        JumpThreading.apply(bytecode);
        return new Generated(bytecode.withInkPaths(inkPaths.finish()), units, sleepConditions, conditionSpans);
    }

    private void addLists() {
        for (Symbol.ListType list : names.lists()) {
            IntArrayList values = new IntArrayList();
            for (Symbol.ListItem item : list.items().values()) {
                values.add(item.value());
            }
            assembler.add(new ListDefinition(
                    list.name().text(), List.copyOf(list.items().keySet()), values.toIntArray()));
        }
    }

    private void addGlobals() {
        for (Symbol.GlobalVariable global : names.globals()) {
            String name = global.name().text();
            Literals.Push value = global.declaration() instanceof Declaration.Variable variable
                    ? literals.of(variable.value())
                    : literals.selected(requireNonNull(names.list(name)));
            if (value == null) {
                value = Literals.PLACEHOLDER;
            }
            assembler.add(new Global(
                    name, value.opcode(), value.operand(), marks.of(global.declaration()), positionOf(global)));
        }
    }

    private void addExternals() {
        for (Symbol.External external : names.externals()) {
            String name = external.name().text();
            int fallback = flowPoints.place(names.top().child(name));
            assembler.add(new External(name, external.parameters().size(), fallback, positionOf(external)));
        }
    }

    private static Position positionOf(Symbol symbol) {
        Span span = symbol.name().span();
        return new Position(span.file().name(), span.line(), span.column());
    }
}
