package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which divert targets a variable of some name can hold, as far as the story's assignments show. */
final class PointsToSets {
    private final Map<String, List<Container>> constants = new HashMap<>();
    /** Names that are given something other than a constant target, or are passed by {@code ref}. */
    private final Set<String> open = new HashSet<>();

    private final List<Container> all = new ArrayList<>();
    private final Map<String, BitSet> arities = new HashMap<>();
    private @Nullable BitSet anyArity;

    void note(Item item, Container holder, int index) {
        switch (item.kind()) {
            case TARGET -> all.add(Pointer.containerOf(item, holder));
            case POINTER -> open.add(item.text());
            case ASSIGN, DECLARE_GLOBAL, DECLARE_TEMP -> {
                int value = holder.itemAt(index - 1, Kind.END_EXPRESSION) == null ? index - 1 : index - 2;
                Item target = holder.itemAt(value, Kind.TARGET);
                if (target == null) {
                    open.add(item.text());
                } else {
                    List<Container> held = constants.getOrDefault(item.text(), new ArrayList<>());
                    held.add(Pointer.containerOf(target, holder));
                    constants.put(item.text(), held);
                }
            }
            default -> {}
        }
    }

    /** The numbers of parameters that a function in the variable can have. */
    BitSet aritiesOf(String variable, ContainerClassifier classifier) {
        List<Container> held = open.contains(variable) ? null : constants.get(variable);
        if (held != null) {
            BitSet known = arities.get(variable);
            if (known == null) {
                known = aritiesOf(held, classifier);
                arities.put(variable, known);
            }
            return known;
        }
        if (anyArity == null) {
            anyArity = aritiesOf(all, classifier);
        }
        return anyArity;
    }

    private static BitSet aritiesOf(List<Container> targets, ContainerClassifier classifier) {
        BitSet arities = new BitSet();
        for (Container target : targets) {
            arities.set(classifier.parametersOf(target).size());
        }
        return arities;
    }
}
