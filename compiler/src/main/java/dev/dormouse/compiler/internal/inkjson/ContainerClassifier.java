package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.inkjson.ContainerUsage.Use;
import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what each container is in a writer's terms, and assigns the counters and places. */
final class ContainerClassifier {
    /**
     * What the bytecode knows of a container.
     *
     * @param start the label before its visit is counted; null if it has no counter
     * @param path as a writer spells it, or empty
     * @param innerParent the counter of the nearest choice or section that it is or is in
     */
    record Entry(
            Container section,
            int counter,
            int place,
            @Nullable Label start,
            String path,
            int innerParent) {}

    private final ContainerUsage usage;
    private final Assembler assembler;
    private final @Nullable Entry[] entries;
    private final List<Container> sections = new ArrayList<>();
    private final Map<Container, List<String>> parameters = new HashMap<>();
    private final boolean[] branches;
    private final SizeBudget budget;
    private final ImportedPaths paths;

    ContainerClassifier(
            JsonStory story, ContainerUsage usage, ImportedPaths paths, Assembler assembler, SizeBudget budget) {
        this.usage = usage;
        this.paths = paths;
        this.assembler = assembler;
        this.budget = budget;
        sections.add(story.root());
        entries = new Entry[story.containers().size()];
        branches = new boolean[entries.length];
        entries[story.root().number] = new Entry(story.root(), NONE, NONE, null, "", NONE);
        for (Container container : story.containers()) {
            if (container.parent != null) {
                Entry parent = of(container.parent);
                classify(container, parent.section(), parent.innerParent());
            }
        }
    }

    /** The sum of the characters of a container's path, which seeds a shuffle. */
    int pathSumOf(Container container) {
        return paths.of(container).pathSum();
    }

    /** The root, then each knot followed by its stitches. */
    List<Container> sections() {
        return sections;
    }

    Entry of(Container container) {
        return requireNonNull(entries[container.number]);
    }

    List<String> parametersOf(Container container) {
        return of(container).section() == container ? parameters.getOrDefault(container, List.of()) : List.of();
    }

    /** A section takes its arguments from the stack, last one first, before it does anything else. */
    private static List<String> readParameters(Container section) {
        List<String> names = new ArrayList<>();
        for (Item item; (item = section.itemAt(names.size(), Kind.DECLARE_TEMP)) != null; ) {
            names.add(item.text());
        }
        Collections.reverse(names);
        return names;
    }

    /** Ink's path, unless the container lies deeper than ink can go. */
    private String inkPathOf(Container container, String otherwise) {
        String path = paths.of(container).path();
        return budget.spendOn(path == null ? otherwise : path, container);
    }

    static boolean isSequence(Container container) {
        return container.name.isEmpty()
                && container.itemAt(0, Kind.BEGIN_EXPRESSION) != null
                && container.itemAt(1, Kind.VISIT_INDEX) != null;
    }

    /** Whether it is a branch of a conditional or a sequence, which ends by rejoining the content around it. */
    boolean isBranch(Container container) {
        return branches[container.number];
    }

    private static boolean rejoins(Container container) {
        Item last = container.itemAt(container.content.size() - 1, Kind.DIVERT);
        return container.isNamedOnly()
                && container.flags == 0
                && last != null
                && last.number() == 0
                && Pointer.of(last, container).index() > 0;
    }

    private void classify(Container container, Container outerSection, int outerCounter) {
        branches[container.number] = rejoins(container);
        boolean named = hasSourceName(container);
        boolean isSection =
                named && container.isNamedOnly() && container.parent == outerSection && !isStitch(outerSection);
        Container section = isSection ? container : outerSection;
        if (isSection) {
            sections.add(container);
            parameters.put(container, readParameters(container));
        }
        entries[container.number] = new Entry(section, NONE, NONE, null, "", outerCounter);
        boolean isChoice = usage.has(container, Use.CHOSEN);
        if (named
                || isChoice
                || container.has(Container.COUNTS_VISITS_OR_TURNS)
                || usage.has(container, Use.COUNTED)
                || usage.has(container, Use.ADDRESS_TAKEN)) {
            count(container, named, of(outerSection), outerCounter);
        }
        paths.addCounter(container, of(container).counter());
    }

    private void count(Container container, boolean named, Entry outer, int outerCounter) {
        Container section = of(container).section();
        boolean isPlace = named || usage.has(container, Use.ADDRESS_TAKEN);
        String path = "";
        if (named) {
            path = budget.spendOn(
                    outer.path().isEmpty() ? container.name : outer.path() + "." + container.name, container);
        } else if (isPlace) {
            path = inkPathOf(container, outer.path() + ".at-" + container.offset());
        }
        Label start = new Label(assembler.code().newLabel(), section);
        start.entry = isPlace || usage.has(container, Use.CHOSEN);
        int counter =
                assembler.add(new Counter(counterKind(container, section), path, outerCounter, start.number, false));
        int place = NONE;
        if (isPlace) {
            int arity = parametersOf(container).size();
            List<String> tags = container == section ? ConstantTags.atTop(container, arity) : List.of();
            place = assembler.add(new Place(
                    path,
                    inkPathOf(container, path),
                    placeKind(container, section),
                    start.number,
                    outer.place(),
                    counter,
                    arity,
                    tags,
                    false));
        }
        boolean isParent = container == section || usage.has(container, Use.CHOSEN);
        entries[container.number] = new Entry(section, counter, place, start, path, isParent ? counter : outerCounter);
    }

    /**
     * The names that ink generates hold a character that a writer's cannot, except those of branches and start texts.
     */
    private boolean hasSourceName(Container container) {
        String name = container.name;
        return !name.isEmpty()
                && !name.contains("-")
                && !name.contains("$")
                && !name.equals(JsonStory.DECLARATIONS)
                && !usage.has(container, Use.CHOSEN)
                && !isBranch(container)
                && !StartTexts.isStartText(container);
    }

    private static boolean isStitch(Container section) {
        return section.parent != null && section.parent.parent != null;
    }

    private Counter.Kind counterKind(Container container, Container section) {
        if (container == section) {
            return Counter.Kind.SECTION;
        }
        if (usage.has(container, Use.CHOSEN)) {
            return Counter.Kind.CHOICE;
        }
        return isSequence(container) ? Counter.Kind.SEQUENCE : Counter.Kind.GATHER;
    }

    private Place.Kind placeKind(Container container, Container section) {
        if (container != section) {
            return Place.Kind.LABEL;
        }
        if (isStitch(section)) {
            return Place.Kind.STITCH;
        }
        return isFunction(section) ? Place.Kind.FUNCTION : Place.Kind.KNOT;
    }

    /**
     * A function that only the host calls is never called in the story, so a knot that is never used as one counts as a
     * function too.
     */
    private boolean isFunction(Container knot) {
        return usage.has(knot, Use.CALLED)
                || usage.has(knot, Use.RETURNS)
                || usage.isExternal(knot.name)
                || !(usage.has(knot, Use.TRANSFERS_CONTROL)
                        || usage.has(knot, Use.DIVERTED_TO)
                        || usage.has(knot, Use.ADDRESS_TAKEN));
    }
}
