package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.save.outline.KnotOutline;
import dev.dormouse.runtime.internal.save.snapshot.SavedVisits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Converts ink's visit counts and turn indices, which it keeps apart and only for what the story asks about. */
final class CountConverter {
    /** Ink's first turn is -1, where a stamp of 0 means never and the first is 1. */
    static final int STAMP_OFFSET = 2;

    private final Conversion conversion;

    /** By counter: its anchor, its visits and its stamp. */
    private final Map<Integer, int[]> entries = new LinkedHashMap<>();

    CountConverter(Conversion conversion) {
        this.conversion = conversion;
    }

    List<SavedVisits> convert(SaveNode save) {
        for (SaveNode count : save.get("visitCounts").members()) {
            entry(count.key())[1] = count.integer(0, Integer.MAX_VALUE);
        }
        for (SaveNode turn : save.get("turnIndices").members()) {
            int[] entry = entry(turn.key());
            entry[1] = Math.max(entry[1], 1);
            entry[2] = turn.integer(-1, Integer.MAX_VALUE - STAMP_OFFSET) + STAMP_OFFSET;
        }
        List<SavedVisits> visits = new ArrayList<>();
        for (Map.Entry<Integer, int[]> entry : entries.entrySet()) {
            int counter = entry.getKey();
            KnotOutline outline = conversion.outlineAt(
                    conversion.bytecode.counters().get(counter).address());
            entry.getValue()[0] = outline.anchorOf(counter);
            visits.add(new SavedVisits(outline.knot(), entry.getValue()));
        }
        return visits;
    }

    /** For a path that has no counter, an entry that goes nowhere. */
    private int[] entry(String path) {
        int counter = conversion.counter(path);
        if (counter == NONE) {
            noteIfGone(path);
            return new int[SavedVisits.ENTRY_LENGTH];
        }
        if (!entries.containsKey(counter)) {
            entries.put(counter, new int[SavedVisits.ENTRY_LENGTH]);
            conversion.placedByPosition += PathNames.spelt(path).isEmpty() ? 1 : 0;
        }
        return entries.get(counter);
    }

    /** Ink may count the top of the story and gathers with no label, although no story can ask about those. */
    private void noteIfGone(String path) {
        boolean isGather = PathNames.last(path).startsWith("g-");
        if (path.isEmpty() || (isGather && conversion.paths.container(path) != null)) {
            return;
        }
        conversion.misfits++;
        String knot = PathNames.knot(path);
        if (conversion.index.outline(knot) == null) {
            conversion.notes.dropped("`" + knot + "` is gone", "its counts are dropped");
        } else if (!PathNames.spelt(path).isEmpty()) {
            conversion.notes.dropped("`" + PathNames.spelt(path) + "` is gone", "its count is dropped");
        } else if (!isGather) {
            conversion.notes.dropped(
                    "nothing in " + Conversion.describe(PathNames.section(path)) + " is counted at ink's path `" + path
                            + "` any more",
                    "that count is dropped");
        }
    }
}
