package dev.dormouse.compiler.internal.tools.editor;

import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.BuiltInParameter;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.names.TerminalTarget;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Path;
import dev.dormouse.compiler.internal.tools.editor.CursorContext.Wanted;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that may be written at a position, the likeliest first. */
public final class Candidates {
    /** What to write, and what it then stands for. */
    public record Candidate(String text, Referent referent) {}

    private final SymbolTable names;
    private final Marks marks;
    private final Section section;
    private final List<Candidate> found = new ArrayList<>();

    private Candidates(Snapshot story, Section section) {
        this.names = story.names();
        this.marks = story.marks();
        this.section = section;
    }

    /** A name may be listed twice, in which case the first is what it means there. */
    public static List<Candidate> of(Snapshot story, Section section, CursorContext context) {
        Candidates candidates = new Candidates(story, section);
        if (context.qualifier().isEmpty()) {
            candidates.unqualified(context);
        } else if (context.wanted() != Wanted.NOTHING) {
            candidates.members(context);
        }
        return candidates.found;
    }

    /** What a call or a divert with arguments leads to, or null. */
    public static @Nullable Referent callee(SymbolTable names, Section section, CursorContext.Call call) {
        return call.isDivert()
                ? target(names, section, call.path())
                : names.callee(String.join(".", call.path()), section);
    }

    private static @Nullable Target target(SymbolTable names, Section section, List<String> path) {
        Span nowhere = section.node().span();
        return names.target(
                new Path(
                        nowhere,
                        path.stream().map(name -> new Name(nowhere, name)).toList()),
                section);
    }

    private void unqualified(CursorContext context) {
        switch (context.wanted()) {
            case DIVERT_TARGET -> {
                Stream.of(TerminalTarget.values()).forEach(end -> found.add(new Candidate(end.name(), end)));
                variables().filter(Candidates::holdsTarget).forEach(this::add);
                targets().filter(target -> !isFunction(target)).forEach(this::add);
            }
            case TARGET_VALUE -> targetsFor(argumentKind(context.call())).forEach(this::add);
            case STATEMENT -> {
                variables().forEach(this::add);
                functions();
            }
            case LIST_ITEM -> {
                items(listOf(context.operand()), true);
                variables()
                        .filter(variable -> variable instanceof Symbol.Temp
                                || listOf(variable.name().text()) != null)
                        .forEach(this::add);
            }
            case INITIAL_VALUE -> {
                names.constants().forEach(this::add);
                items(null, true);
            }
            case VALUE -> values(context);
            case NOTHING, MARK, FILE -> {}
        }
    }

    private void values(CursorContext context) {
        BuiltInParameter.Kind kind = argumentKind(context.call());
        switch (kind) {
            case TABLE ->
                names.globals().stream()
                        .filter(global -> marks.of(global.declaration()).table())
                        .forEach(this::add);
            case TARGET, KNOT, FLOWS, FUNCTION -> {
                variables()
                        .filter(variable -> kind == BuiltInParameter.Kind.FLOWS || holdsTarget(variable))
                        .forEach(this::add);
                targetsFor(kind)
                        .forEach(target ->
                                found.add(new Candidate("-> " + target.name().text(), target)));
            }
            default -> anyValue(context);
        }
    }

    private Stream<Target> targetsFor(BuiltInParameter.Kind kind) {
        return targets().filter(target -> switch (kind) {
            case KNOT, FLOWS -> !isFunction(target);
            case FUNCTION -> isFunction(target);
            default -> true;
        });
    }

    private void anyValue(CursorContext context) {
        items(listOf(context.operand()), false);
        variables().forEach(this::add);
        names.constants().forEach(this::add);
        functions();
        items(null, true);
        targets().forEach(this::add);
    }

    /** What the argument under way has to be. */
    private BuiltInParameter.Kind argumentKind(CursorContext.@Nullable Call call) {
        Referent callee = call == null ? null : callee(names, section, call);
        int at = call == null ? 0 : call.argument();
        if (callee instanceof BuiltIn builtIn && at < builtIn.arity()) {
            return builtIn.parameters().get(at).kind();
        }
        boolean takesTarget = callee instanceof Target target
                && at < target.parameters().size()
                && target.parameters().get(at).divertTarget();
        return takesTarget ? BuiltInParameter.Kind.TARGET : BuiltInParameter.Kind.VALUE;
    }

    private void members(CursorContext context) {
        Symbol.ListType list = names.list(String.join(".", context.qualifier()));
        boolean afterArrow = context.wanted() == Wanted.DIVERT_TARGET || context.wanted() == Wanted.TARGET_VALUE;
        if (list != null && !afterArrow) {
            list.items().values().forEach(this::add);
        } else if (target(names, section, context.qualifier()) instanceof Section outer) {
            inside(outer).forEach(this::add);
        }
    }

    private Stream<Symbol> variables() {
        return Stream.<Collection<? extends Symbol>>of(
                        section.temps(), names.globals(), names.top().temps())
                .flatMap(Collection::stream);
    }

    /** What can be named without a dot, from the inside out. */
    private Stream<Target> targets() {
        List<Section> outwards = new ArrayList<>();
        for (Section around = section; around != null; around = around.parent()) {
            outwards.add(around);
        }
        return outwards.stream().flatMap(Candidates::inside);
    }

    private static Stream<Target> inside(Section outer) {
        Stream<Target> own =
                Stream.concat(outer.labels().stream(), outer.children().stream().filter(SectionIndex::isNamed));
        return outer.isTop()
                ? own
                : Stream.concat(own, outer.children().stream().flatMap(stitch -> stitch.labels().stream()));
    }

    private void functions() {
        names.externals().forEach(this::add);
        targets().filter(Candidates::isFunction).forEach(this::add);
        Stream.of(BuiltIn.values()).forEach(builtIn -> found.add(new Candidate(builtIn.name(), builtIn)));
    }

    /** One list's items, and then perhaps those of all the lists. */
    private void items(Symbol.@Nullable ListType first, boolean all) {
        Stream.concat(Stream.ofNullable(first), all ? names.lists().stream() : Stream.empty())
                .flatMap(list -> list.items().values().stream())
                .forEach(item -> found.add(new Candidate(
                        names.items(item.name().text()).size() > 1
                                ? item.fullName()
                                : item.name().text(),
                        item)));
    }

    /** The list whose items a global starts with. Ink has no types, so this is only a good guess. */
    private Symbol.@Nullable ListType listOf(String variable) {
        Expression value = initialValue(names.global(variable));
        Path item = null;
        if (value instanceof Expression.Reference reference) {
            item = reference.path();
        } else if (value instanceof Expression.ListLiteral literal
                && !literal.items().isEmpty()) {
            item = literal.items().get(0);
        }
        return names.list(
                item == null || names.items(item).isEmpty()
                        ? variable
                        : names.items(item).get(0).list());
    }

    private static boolean holdsTarget(Symbol variable) {
        if (variable instanceof Symbol.Temp temp) {
            return temp.parameter() == null || temp.parameter().divertTarget();
        }
        return initialValue(variable) instanceof Expression.DivertTarget;
    }

    private static @Nullable Expression initialValue(@Nullable Symbol symbol) {
        return symbol instanceof Symbol.GlobalVariable global
                        && global.declaration() instanceof Declaration.Variable variable
                ? variable.value()
                : null;
    }

    private static boolean isFunction(Target target) {
        return target instanceof Section section && section.isFunction();
    }

    private void add(Symbol symbol) {
        found.add(new Candidate(symbol.name().text(), symbol));
    }
}
