package dev.dormouse.compiler.internal.layout;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the flow points of each section's weaves, and joins each loose end to its gather. */
final class WeaveLayout {
    /** Ink shares a choice's start text by a kind of call, of this many instructions at either end. */
    private static final int START_TEXT_CALL = 6;

    private final InkContainer root = InkContainer.root();
    private final Layout layout;
    private final ContentLayout content;
    private Section section;
    private @Nullable FlowPoint owner;

    WeaveLayout(SymbolTable names, Layout layout) {
        this.layout = layout;

        this.section = names.top();
        this.content = new ContentLayout(names, this, layout);
    }

    void add(Section next) {
        section = next;
        InkContainer container = root;
        Section parent = next.parent();
        if (parent != null) {
            owner = parent.isTop() ? null : layout.at(parent.node());
            container =
                    (owner == null ? root : owner.container).attach(next.name().text());
            container.skip(next.parameters().size());
            owner = add(next.node(), container);
        }
        Weave weave = next.node().weave();
        body(weave, containerFor(weave, container));
    }

    FlowPoint add(Node node, InkContainer container) {
        FlowPoint flowPoint = new FlowPoint(layout.flowPoints.size(), node, section, owner, container);
        layout.flowPoints.add(flowPoint);
        layout.byNode.put(node, flowPoint);
        return flowPoint;
    }

    /** A weave whose loose ends go no further out: the whole of a section, a branch or a sequence's element. */
    void body(Weave weave, InkContainer container) {
        List<WeavePoint> loose = weave(weave, container);
        if (!loose.isEmpty()) {
            layout.looseEnds.put(weave, loose);
        }
    }

    /** Ink gives a weave with no choices or gathers no container of its own. */
    private static InkContainer containerFor(Weave weave, InkContainer around) {
        if (weave.points().isEmpty()) {
            return around;
        }
        InkContainer own = around.append();
        Span start = weave.span();
        Span last = lastOf(weave);
        own.weave = last.file() == start.file() ? start.through(last) : start;
        return own;
    }

    private static Span lastOf(Weave weave) {
        WeavePoint point = weave.points().isEmpty()
                ? null
                : weave.points().get(weave.points().size() - 1);
        List<Statement> content = point == null ? weave.opening() : point.body();
        if (content.isEmpty()) {
            return point == null ? weave.span() : point.span();
        }
        Statement last = content.get(content.size() - 1);
        return last instanceof Weave nested ? lastOf(nested) : last.span();
    }

    /** Returns the loose ends that are left. */
    private List<WeavePoint> weave(Weave weave, InkContainer root) {
        List<WeavePoint> loose = new ArrayList<>();
        statements(weave.opening(), 0, weave.opening().size(), root, loose);
        InkContainer current = root;
        int choices = 0;
        int unlabelled = 0;
        List<WeavePoint> points = weave.points();
        for (int i = 0; i < points.size(); i++) {
            WeavePoint point = points.get(i);
            if (point instanceof WeavePoint.Choice choice) {
                choice(choice, current, current.attach("c-" + choices++), loose);
                continue;
            }
            String name =
                    point.label() == null ? "g-" + unlabelled++ : point.label().text();
            boolean afterChoices = isChoice(points, i - 1);
            current = afterChoices ? root.attach(name) : current.append(name);
            FlowPoint gather = add(point, current);
            current.gather = gather;
            gather.fallenInto = !afterChoices;
            collect(loose, gather, point.depth());
            if (!isChoice(points, i + 1) && Layout.indexOfWeave(point.body()) < 0) {
                loose.add(point);
            }
            statements(point.body(), 0, point.body().size(), current, loose);
        }
        return loose;
    }

    private static boolean isChoice(List<WeavePoint> points, int index) {
        return index >= 0 && index < points.size() && points.get(index) instanceof WeavePoint.Choice;
    }

    /** Points loose ends at a gather. A gather of the same depth needs no jump: it falls through into the next. */
    private void collect(List<WeavePoint> loose, FlowPoint gather, int depth) {
        for (WeavePoint end : loose) {
            if (end instanceof WeavePoint.Choice || end.depth() != depth) {
                layout.at(end).next = gather;
            }
        }
        loose.clear();
    }

    private void choice(WeavePoint.Choice choice, InkContainer around, InkContainer chosen, List<WeavePoint> loose) {
        FlowPoint outerOwner = owner;
        owner = add(choice, chosen);
        offer(choice, around);
        chosen.skip(choice.start().isEmpty() ? 0 : START_TEXT_CALL);
        for (int i = 0; i < choice.start().size(); i++) {
            // Before format 21, a choice's tags all belonged to the line that follows the pick.
            chosen.shiftOldFormat(choice.start().get(i) instanceof Statement.TagStart ? 1 : 0);
        }
        content.statements(choice.chosen(), chosen);
        List<Statement> body = choice.body();
        if (Layout.indexOfWeave(body) < 0) {
            loose.add(choice);
        }
        int owned = Layout.ownedByChoice(body);
        statements(body, 0, owned, chosen, loose);
        owner = outerOwner;
        statements(body, owned, body.size(), around, loose);
    }

    private void offer(WeavePoint.Choice choice, InkContainer around) {
        boolean hasStart = !choice.start().isEmpty();
        int evaluation = hasStart
                        || !choice.choiceOnly().isEmpty()
                        || !choice.conditions().isEmpty()
                ? 1
                : 0;
        InkContainer offer = hasStart ? around.append() : around;
        offer.skip(evaluation);
        if (hasStart) {
            offer.skip(START_TEXT_CALL);
            content.statements(choice.start(), offer.attach("s"));
        }
        if (!choice.choiceOnly().isEmpty()) {
            content.string(choice.choiceOnly(), offer);
        }
        content.conditions(choice, offer);
        offer.skip(evaluation + 1);
    }

    private void statements(
            List<Statement> statements, int from, int to, InkContainer container, List<WeavePoint> loose) {
        for (int i = from; i < to; i++) {
            Statement statement = statements.get(i);
            if (statement instanceof Weave nested) {
                loose.addAll(weave(nested, containerFor(nested, container)));
            } else {
                content.statement(statement, container);
            }
        }
    }
}
