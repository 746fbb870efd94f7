package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the story uses each container. The JSON does not say what is a function or a choice; its uses do. */
final class ContainerUsage {
    enum Use {
        CALLED,
        DIVERTED_TO,
        CHOSEN,
        /** Its visit count is read. */
        COUNTED,
        /** It is a divert target held as a value. */
        ADDRESS_TAKEN,
        /** It, or something inside it, has a {@code ~ return}. */
        RETURNS,
        /** It, or something inside it, does what no function may. */
        TRANSFERS_CONTROL
    }

    /** For each container, a bit for each of its uses. */
    private final int[] uses;

    private final @Nullable BitSet[] jumpTargets;
    private final Map<String, Item> externalCalls = new LinkedHashMap<>();
    private final List<Item> globalDeclarations = new ArrayList<>();
    private final PointsToSets pointsTo = new PointsToSets();

    ContainerUsage(JsonStory story) {
        uses = new int[story.containers().size()];
        jumpTargets = new BitSet[uses.length];
        Container knot = story.root();
        for (Container container : story.containers()) {
            if (container.parent == story.root()) {
                knot = container.isNamedOnly() ? container : story.root();
            }
            scan(container, knot);
        }
    }

    boolean has(Container container, Use use) {
        return (uses[container.number] & 1 << use.ordinal()) != 0;
    }

    /** Whether any divert can land at this index. */
    boolean isJumpTarget(Container container, int index) {
        BitSet indices = jumpTargets[container.number];
        return indices != null && indices.get(index);
    }

    /** The first call of each external. */
    Collection<Item> externalCalls() {
        return externalCalls.values();
    }

    PointsToSets pointsTo() {
        return pointsTo;
    }

    List<Item> globalDeclarations() {
        return globalDeclarations;
    }

    private void scan(Container container, Container knot) {
        for (int i = 0; i < container.content.size(); i++) {
            if (container.itemAt(i, Item.Kind.TARGET) != null) {
                StartTexts.rewrite(container, i);
            }
            if (container.content.get(i) instanceof Item item) {
                note(item, container, knot);
                pointsTo.note(item, container, i);
            }
        }
    }

    private void note(Item item, Container holder, Container knot) {
        switch (item.kind()) {
            case DIVERT, CALL, TUNNEL -> noteDivert(item, holder, knot);
            case CHOICE -> {
                add(Pointer.containerOf(item, holder), Use.CHOSEN);
                add(knot, Use.TRANSFERS_CONTROL);
            }
            case TARGET -> add(Pointer.containerOf(item, holder), Use.ADDRESS_TAKEN);
            case GET_VISITS -> add(Pointer.containerOf(item, holder), Use.COUNTED);
            case VISIT_INDEX -> add(holder, Use.COUNTED);
            case TUNNEL_RETURN -> add(knot, Use.TRANSFERS_CONTROL);
            case DECLARE_GLOBAL -> globalDeclarations.add(item);
            case EXTERNAL -> noteExternal(item);
            default -> {
                if (item.is(Opcode.RETURN)) {
                    add(knot, Use.RETURNS);
                } else if (item.is(Opcode.DONE) || item.is(Opcode.END)) {
                    add(knot, Use.TRANSFERS_CONTROL);
                }
            }
        }
    }

    private void noteDivert(Item item, Container holder, Container knot) {
        boolean staysInKnot = false;
        if (!item.has(Item.THROUGH_VARIABLE)) {
            Pointer target = Pointer.of(item, holder);
            BitSet indices = jumpTargets[target.container().number];
            if (indices == null) {
                indices = new BitSet();
                jumpTargets[target.container().number] = indices;
            }
            indices.set(target.index());
            if (target.index() == 0) {
                add(target.container(), item.kind() == Kind.CALL ? Use.CALLED : Use.DIVERTED_TO);
            }
            staysInKnot = knot.encloses(target.container());
        }
        if (item.kind() != Kind.CALL && !staysInKnot) {
            add(knot, Use.TRANSFERS_CONTROL);
        }
    }

    private void noteExternal(Item call) {
        Item first = externalCalls.putIfAbsent(call.text(), call);
        if (call.number() < 0 || (first != null && first.number() != call.number())) {
            throw ImportCode.UNTRANSLATABLE.at(
                    call.offset(),
                    call.number() < 0
                            ? "the external `" + call.text() + "` is given a negative number of arguments"
                            : "the external `" + call.text()
                                    + "` is not given the same number of arguments in every call");
        }
    }

    boolean isExternal(String name) {
        return externalCalls.containsKey(name);
    }

    private void add(Container container, Use use) {
        uses[container.number] |= 1 << use.ordinal();
    }
}
