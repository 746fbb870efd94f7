package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import java.util.ArrayList;
import java.util.List;

/**
 * Which visits ink counts on a divert: one to each container around the target that the flow was not in already. A
 * label, a choice or a sequence counts instead whenever it is entered at its very start.
 */
final class DivertVisits {
    private DivertVisits() {}

    /** The containers that a divert visits, innermost first. Those that start at the target count for themselves. */
    static List<Container> of(Container from, Pointer target, ContainerClassifier classifier) {
        List<Container> visited = new ArrayList<>();
        Container container = target.container();
        boolean atStart = target.index() == 0;
        if (container.content.isEmpty()) {
            addIfCounted(container, visited, classifier);
            atStart = container.index == 0;
            container = container.parent;
        }
        for (; container != null; container = container.parent) {
            ContainerClassifier.Entry entry = classifier.of(container);
            boolean wasInside = container.encloses(from);
            boolean flagged = container.has(Container.COUNTS_ONLY_AT_START);
            // The JSON omits the flags of a container whose count is never read.
            boolean onlyAtStart = flagged || (container.flags == 0 && entry.section() != container);
            if (onlyAtStart ? atStart : !wasInside) {
                addIfCounted(container, visited, classifier);
            }
            if (wasInside && !(flagged && atStart)) {
                break;
            }
            atStart &= container.index == 0;
        }
        return visited;
    }

    private static void addIfCounted(Container container, List<Container> visited, ContainerClassifier classifier) {
        if (classifier.of(container).counter() != NONE && !ContainerClassifier.isSequence(container)) {
            visited.add(container);
        }
    }
}
