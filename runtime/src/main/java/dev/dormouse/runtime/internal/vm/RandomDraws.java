package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.ListCatalog;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.SubtractiveRandom;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Ink's random draws. Each seeds a new generator from the world, so the world's cells are the only state. */
final class RandomDraws {
    /** Seeding a generator takes about as long as this many calls. */
    private static final int STEPS_PER_DRAW = 10;

    private final SubtractiveRandom random = new SubtractiveRandom();
    private final CellLayout layout;
    private final ListCatalog catalog;
    private final ValueStack stack;
    private final FlowCells cells;
    private final Machine machine;

    RandomDraws(Machine machine) {
        this.machine = machine;
        layout = machine.program.layout();
        catalog = machine.program.lists().catalog();
        stack = machine.stack;
        cells = machine.cells;
    }

    private int draw() {
        machine.spend(STEPS_PER_DRAW);
        random.seed(cells.readInt(layout.seed()) + cells.readInt(layout.previousRandom()));
        int drawn = random.next();
        cells.writeInt(layout.previousRandom(), drawn);
        return drawn;
    }

    void random() {
        int max = stack.popInt("RANDOM needs whole numbers");
        int min = stack.popInt("RANDOM needs whole numbers");
        long range = (long) max - min + 1;
        if (range <= 0 || range > Integer.MAX_VALUE) {
            String problem = range <= 0 ? "has its larger number first" : "spans too many numbers";
            throw new StoryError(FaultCode.BAD_RANGE, "RANDOM(" + min + ", " + max + ") " + problem);
        }
        stack.pushInt(min + draw() % (int) range);
    }

    void listRandom() {
        InkList list = stack.popList("LIST_RANDOM needs a list");
        stack.pushList(list.isEmpty() ? InkList.EMPTY : catalog.single(list.item(draw() % list.size())));
    }

    void seed() {
        cells.writeInt(layout.seed(), stack.popInt("SEED_RANDOM needs a whole number"));
        cells.writeInt(layout.previousRandom(), 0);
        stack.push(Values.NOTHING);
    }

    /** Replays the current round of a shuffle up to this run, and pushes the index of the element drawn last. */
    void shuffle(int pathSum) {
        int elements = stack.popInt("a shuffle counts its elements");
        int run = stack.popInt("a shuffle counts its runs");
        if (elements < 1 || elements > machine.program.code.length || run < 0) {
            throw new StoryError(FaultCode.BAD_RANGE, "a shuffle of " + elements + " cannot run " + run + " times");
        }
        machine.spend(STEPS_PER_DRAW + elements);
        random.seed(pathSum + run / elements + cells.readInt(layout.seed()));
        IntArrayList left = new IntArrayList(elements);
        for (int element = 0; element < elements; element++) {
            left.add(element);
        }
        int dealt = 0;
        for (int i = 0; i <= run % elements; i++) {
            dealt = left.removeInt(random.next() % left.size());
        }
        stack.pushInt(dealt);
    }
}
