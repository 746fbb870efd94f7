package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.save.json.JsonTree;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedVisits;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A save in ink's own format, converted for one program. Converting changes no running story. */
public final class InkSave {
    private static final int OLDEST_VERSION = 8;
    private static final int NEWEST_VERSION = 10;
    /** The first format of ink's JSON in which a tag is several instructions. */
    private static final int NEW_TAGS_FORMAT = 21;

    private static final String DEFAULT_FLOW = "DEFAULT_FLOW";

    private final Conversion conversion;
    private final Snapshot snapshot;

    private InkSave(SaveNode save, ProgramIndex index, boolean oldFormat) {
        conversion = new Conversion(index, oldFormat);
        ValueConverter values = new ValueConverter(conversion);
        List<SavedVisits> visits = new CountConverter(conversion).convert(save);
        List<SavedFlow> flows = flows(save, values);
        Snapshot.WorldState world = new Snapshot.WorldState(
                save.get("turnIdx").integer(-1, Integer.MAX_VALUE - CountConverter.STAMP_OFFSET) + 1,
                save.get("storySeed").integer(),
                save.has("previousRandom") ? save.get("previousRandom").integer() : 0,
                0,
                0,
                0,
                false);
        // With no fingerprint the story counts as edited, so what is missing from it is reported and not refused.
        snapshot = new Snapshot(
                "",
                index.similarity().sample(),
                world,
                values.globals(save.get("variablesState")),
                List.of(),
                visits,
                Map.of(),
                flows,
                conversion.knots,
                Map.of(),
                null);
    }

    /**
     * Converts a save.
     *
     * @param json its top-level object, as {@link JsonTree} reads it
     * @throws SaveException if it is damaged, of an unknown version or from another story
     */
    public static InkSave convert(Map<String, ?> json, ProgramIndex index) {
        SaveNode save = new SaveNode(json, null, "");
        checkVersion(save.get("inkSaveVersion").integer());
        if (index.program().bytecode().inkPaths().length == 0) {
            throw new SaveException(
                    SaveException.Reason.NOT_A_SAVE,
                    "this save is in ink's own format, and the compiled story lacks the table of ink's paths that"
                            + " loading it needs; compile the story again with this version of Dormouse");
        }
        StoryCheck.requireSameStory(save, flowsOf(save).values(), index);
        // The number is that of the engine, which may have been playing an older export. So both are worth trying.
        boolean oldFormat =
                save.has("inkFormatVersion") && save.get("inkFormatVersion").integer() < NEW_TAGS_FORMAT;
        InkSave first = new InkSave(save, index, oldFormat);
        if (oldFormat || first.conversion.misfits == 0 || !first.conversion.paths.hasShifts) {
            return first;
        }
        InkSave second = new InkSave(save, index, true);
        return second.conversion.misfits == 0 ? second : first;
    }

    private static void checkVersion(int version) {
        String problem = "the save has version " + version + " of ink's save format, and Dormouse reads versions "
                + OLDEST_VERSION + " to " + NEWEST_VERSION;
        if (version > NEWEST_VERSION) {
            throw new SaveException(SaveException.Reason.NEWER_VERSION, problem + "; update Dormouse");
        } else if (version < OLDEST_VERSION) {
            throw new SaveException(SaveException.Reason.NOT_A_SAVE, problem);
        }
    }

    private static Map<String, SaveNode> flowsOf(SaveNode save) {
        Map<String, SaveNode> flows = new LinkedHashMap<>();
        if (save.has("callstackThreads")) {
            flows.put(DEFAULT_FLOW, save);
            return flows;
        }
        flows.put(DEFAULT_FLOW, save.get("flows").get(DEFAULT_FLOW));
        for (SaveNode flow : save.get("flows").members()) {
            flows.put(flow.key(), flow);
        }
        return flows;
    }

    private List<SavedFlow> flows(SaveNode save, ValueConverter values) {
        Map<String, SaveNode> nodes = flowsOf(save);
        Map<String, String> names = flowNames(nodes.keySet());
        FlowConverter converter =
                new FlowConverter(conversion, new ThreadConverter(conversion, values, save.get("evalStack")));
        // All of ink's flows share one evaluation stack, and the top of it belongs to the current one.
        String currentName =
                save.has("currentFlowName") ? save.get("currentFlowName").text() : DEFAULT_FLOW;
        if (!nodes.containsKey(currentName)) {
            throw save.get("currentFlowName").damage("names a flow that is not there");
        }
        List<String> order = new ArrayList<>(nodes.keySet());
        order.remove(currentName);
        order.add(currentName);
        Map<String, SavedFlow> converted = new HashMap<>();
        for (int i = order.size() - 1; i >= 0; i--) {
            String name = order.get(i);
            converted.put(name, converter.convert(requireNonNull(nodes.get(name)), requireNonNull(names.get(name))));
        }
        List<SavedFlow> flows = new ArrayList<>();
        for (String name : nodes.keySet()) {
            SavedFlow flow = requireNonNull(converted.get(name));
            if (name.equals(DEFAULT_FLOW) || !flow.phase.isFinished()) {
                flows.add(flow);
            }
        }
        return flows;
    }

    /** Ink allows any name, where Dormouse keeps {@code main} and {@code #} for itself. */
    private Map<String, String> flowNames(Set<String> inkNames) {
        Map<String, String> names = new HashMap<>();
        Set<String> taken = new HashSet<>(inkNames);
        for (String inkName : inkNames) {
            String name = inkName.equals(DEFAULT_FLOW) ? Snapshot.MAIN : inkName;
            if (inkName.isEmpty() || inkName.equals(Snapshot.MAIN) || inkName.contains("#")) {
                name = inkName.replace('#', '_');
                while (!taken.add(name)) {
                    name += "_";
                }
                conversion.notes.moved("a flow cannot be named `" + inkName + "`", "it is now `" + name + "`", NONE);
            }
            names.put(inkName, name);
        }
        return names;
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** Joins the notes of the conversion to those of loading its snapshot. */
    public LoadReport report(LoadReport ofLoading) {
        boolean changed = conversion.misfits > 0 || !ofLoading.notes().isEmpty();
        if (changed && conversion.placedByPosition > 0) {
            conversion.notes.guessed(
                    "the story has been edited, and an ink save knows choices and sequences only by their position",
                    "their counts go to whatever is in those positions now",
                    NONE);
        }
        List<LoadReport.Note> notes = new ArrayList<>(conversion.notes.report().notes());
        notes.addAll(ofLoading.notes());
        return new LoadReport(changed, notes);
    }
}
