package dev.dormouse.runtime.internal.format;

import static dev.dormouse.runtime.internal.format.Verifier.index;
import static dev.dormouse.runtime.internal.format.Verifier.indices;
import static dev.dormouse.runtime.internal.format.Verifier.optionalIndex;
import static dev.dormouse.runtime.internal.format.Verifier.require;
import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.External;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.InvalidBytecodeException;
import dev.dormouse.runtime.internal.program.ListConstant;
import dev.dormouse.runtime.internal.program.ListDefinition;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.program.SourceMap;
import java.util.HashSet;
import java.util.Set;

/** Checks that whatever a table refers to exists. */
final class ReferenceChecks {
    private final Bytecode bytecode;
    private final InstructionBoundaries instructions;

    ReferenceChecks(Bytecode bytecode, InstructionBoundaries instructions) {
        this.bytecode = bytecode;
        this.instructions = instructions;
    }

    void run() {
        lists();
        globals();
        counters();
        places();
        externals();
        sites();
        sourceMap(bytecode.sourceMap());
    }

    private void lists() {
        int items = 0;
        for (ListDefinition definition : bytecode.listDefinitions()) {
            require(definition.items().size() == definition.values().length, "not every list item has one value");
            items += definition.values().length;
        }
        int[] lastSeenIn = new int[items];
        int seenIn = 0;
        for (ListConstant list : bytecode.lists()) {
            seenIn++;
            indices(list.origins(), bytecode.listDefinitions().size(), "LIST");
            for (int item : list.items()) {
                index(item, items, "list item");
                require(lastSeenIn[item] != seenIn, "a list holds an item twice");
                lastSeenIn[item] = seenIn;
            }
        }
    }

    private void globals() {
        Set<String> names = new HashSet<>();
        for (Global global : bytecode.globals()) {
            require(names.add(global.name()), "two variables have one name");
            require(!(global.marks().table() && global.marks().local()), "a table is flow-local");
            float priority = global.marks().priority();
            require(priority > 0 && Float.isFinite(priority), "a variable's priority is not a number above 0");
            switch (global.push()) {
                case PUSH_INT, PUSH_FLOAT, PUSH_BOOL -> {}
                case PUSH_STRING -> index(global.operand(), bytecode.strings().size(), "string");
                case PUSH_LIST -> index(global.operand(), bytecode.lists().size(), "list");
                case PUSH_PLACE -> index(global.operand(), bytecode.places().size(), "place");
                default -> throw new InvalidBytecodeException("a variable has no declared value");
            }
        }
    }

    private void counters() {
        int[] parents = new int[bytecode.counters().size()];
        for (int i = 0; i < parents.length; i++) {
            Counter counter = bytecode.counters().get(i);
            instructions.scopeAt(counter.address());
            parents[i] = counter.parent();
        }
        requireTree(parents, "counter");
    }

    private void places() {
        int[] parents = new int[bytecode.places().size()];
        for (int i = 0; i < parents.length; i++) {
            Place place = bytecode.places().get(i);
            int temps = bytecode.scopes()
                    .get(instructions.scopeAt(place.address()))
                    .temps()
                    .size();
            require(
                    place.parameters() >= 0 && place.parameters() <= temps,
                    "a place has parameters that are not temps");
            index(place.counter(), bytecode.counters().size(), "counter");
            parents[i] = place.parent();
        }
        requireTree(parents, "place");
    }

    private static void requireTree(int[] parents, String what) {
        int[] visitedInWalk = new int[parents.length];
        for (int walk = 1; walk <= parents.length; walk++) {
            int entry = walk - 1;
            while (entry != NONE && visitedInWalk[entry] == 0) {
                visitedInWalk[entry] = walk;
                entry = parents[entry];
                optionalIndex(entry, parents.length, what);
            }
            require(entry == NONE || visitedInWalk[entry] != walk, "a place or a counter stands inside itself");
        }
    }

    private void externals() {
        for (External external : bytecode.externals()) {
            require(external.parameters() >= 0, "an external has fewer than no parameters");
            optionalIndex(external.fallback(), bytecode.places().size(), "place");
        }
    }

    private void sites() {
        for (Condition condition : bytecode.conditions()) {
            require(
                    instructions.scopeAt(condition.start()) == instructions.scopeAt(condition.end())
                            && condition.start() < condition.end(),
                    "a condition is not a stretch of one scope");
        }
        for (ChoiceSite choice : bytecode.choices()) {
            instructions.scopeAt(choice.target());
            index(choice.counter(), bytecode.counters().size(), "counter");
            optionalIndex(choice.text(), bytecode.strings().size(), "string");
            optionalIndex(choice.condition(), bytecode.conditions().size(), "condition");
        }
        for (SleepSite sleep : bytecode.sleeps()) {
            instructions.scopeAt(sleep.resume());
            optionalIndex(sleep.condition(), bytecode.conditions().size(), "condition");
            require(sleep.timed() || sleep.condition() != NONE, "a sleep waits for nothing");
        }
    }

    private static void sourceMap(SourceMap map) {
        int[] addresses = map.addresses();
        require(
                addresses.length > 0
                        && addresses[0] == 0
                        && map.fileIndices().length == addresses.length
                        && map.lines().length == addresses.length
                        && map.columns().length == addresses.length,
                "the source positions do not cover the code");
        indices(map.fileIndices(), map.files().size(), "file");
        for (int i = 1; i < addresses.length; i++) {
            require(addresses[i - 1] < addresses[i], "the source positions are out of order");
        }
    }
}
