package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.StackDepths;
import dev.dormouse.runtime.internal.save.outline.Anchor;
import dev.dormouse.runtime.internal.save.outline.AnchorCodec;
import dev.dormouse.runtime.internal.save.outline.KnotOutline;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.outline.RenameDetector;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.vm.Executable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the counts, positions and places of a save in a program. Each look-up gives {@link Bytecode#NONE} for what is
 * gone.
 */
final class PositionResolver {
    final LoadNotes notes;

    private final ProgramIndex programIndex;
    private final Executable program;
    private final Map<String, KnotMatch> knots = new HashMap<>();

    /** The places of changed knots, by the paths that they had. */
    private final Map<String, Integer> placesByOldPath = new HashMap<>();

    private @Nullable RenameDetector renames;

    PositionResolver(ProgramIndex programIndex, Snapshot snapshot) {
        this.programIndex = programIndex;
        program = programIndex.program();
        boolean sameProgram = snapshot.fingerprint().equals(programIndex.fingerprint());
        if (!sameProgram && !programIndex.similarity().resembles(snapshot.sample())) {
            throw new SaveException(
                    SaveException.Reason.OTHER_STORY,
                    "the save belongs to another story: this one has hardly any of its knots, variables or lines");
        }
        List<KnotMatch> changed = new ArrayList<>();
        for (Map.Entry<String, Snapshot.SavedOutline> knot : snapshot.knots().entrySet()) {
            KnotMatch match = match(knot.getKey(), knot.getValue(), snapshot);
            knots.put(knot.getKey(), match);
            if (!match.isUnchanged()) {
                changed.add(match);
            }
        }
        notes = new LoadNotes(program, !sameProgram || !changed.isEmpty());
        for (KnotMatch knot : changed) {
            followNames(knot);
        }
    }

    private KnotMatch match(String name, Snapshot.SavedOutline saved, Snapshot snapshot) {
        KnotOutline outline = programIndex.outline(name);
        if (outline != null && outline.saved(false).fingerprint().equals(saved.fingerprint())) {
            return KnotMatch.unchanged(outline);
        }
        List<Anchor> oldAnchors = AnchorCodec.read(saved);
        if (outline == null) {
            renames = renames == null
                    ? new RenameDetector(programIndex, snapshot.knots().keySet())
                    : renames;
            outline = renames.find(oldAnchors);
        }
        return KnotMatch.changed(name, oldAnchors, outline);
    }

    private void followNames(KnotMatch knot) {
        KnotOutline outline = knot.outline;
        for (int anchor = 0; outline != null && anchor < knot.oldAnchors.size(); anchor++) {
            int partner = knot.partner(anchor);
            if (partner != NONE
                    && outline.counter(partner) != NONE
                    && !knot.pathOf(anchor).isEmpty()) {
                String path = program.bytecode()
                        .counters()
                        .get(outline.counter(partner))
                        .path();
                placesByOldPath.put(knot.pathOf(anchor), program.names().place(path));
            }
        }
        if (outline != null && !outline.knot().equals(knot.oldName)) {
            notes.guessed(
                    knot.describe(0) + " is gone", "it is taken to be `" + outline.knot() + "`", outline.address(0));
        }
    }

    private KnotMatch knot(String name) {
        KnotMatch knot = knots.get(name);
        if (knot == null) {
            throw notes.damage("it refers to the knot `" + name + "`, which it does not describe");
        }
        return knot;
    }

    /** The new anchor for an old one, with a note if it was guessed or renamed. */
    private int follow(KnotMatch knot, int anchor) {
        int partner = knot.partner(anchor);
        KnotOutline outline = knot.outline;
        if (partner != NONE && outline != null && !knot.isUnchanged()) {
            Anchor now = outline.anchors().get(partner);
            String oldName = knot.oldAnchors.get(anchor).name();
            if (knot.isGuess(anchor)) {
                notes.guessed(
                        knot.describe(anchor) + " has changed too much to be sure of",
                        "the likeliest " + now.kind().noun() + " takes its place",
                        outline.address(partner));
            } else if (!oldName.isEmpty() && !now.name().isEmpty() && !oldName.equals(now.name())) {
                notes.moved(
                        knot.describe(anchor) + " has lost its name",
                        "the " + now.kind().noun() + " with the same content takes its place",
                        outline.address(partner));
            }
        }
        return partner;
    }

    int counter(String knotName, int anchor) {
        KnotMatch knot = knot(knotName);
        if (knot.partner(anchor) == NONE && knot.isUnlabelledGather(anchor)) {
            // Only ink's JSON counts these, and no story can ask for the count.
            return NONE;
        }
        int partner = follow(knot, anchor);
        if (partner == NONE) {
            int gone = knot.outline == null ? 0 : anchor;
            notes.dropped(
                    knot.describe(gone) + " is gone", gone == 0 ? "its counts are dropped" : "its count is dropped");
            return NONE;
        }
        int counter = requireNonNull(knot.outline).counter(partner);
        if (counter == NONE) {
            throw notes.damage("it has a count for " + knot.describe(anchor) + ", which is not counted");
        }
        return counter;
    }

    /** An address at which a flow can stand. */
    int address(SavedPosition position) {
        KnotMatch knot = knot(position.knot());
        int partner = follow(knot, position.anchor());
        if (partner == NONE || (position.offset() != 0 && !knot.isUnchanged())) {
            return NONE;
        }
        int address = requireNonNull(knot.outline).address(partner) + position.offset();
        return programIndex.depths().isReachable(address)
                        && !programIndex.depths().isInSleepCondition(address)
                ? address
                : NONE;
    }

    /**
     * Whether the saved operand count suits the code at a position. Only an unchanged knot may have more than needed.
     */
    boolean fits(SavedPosition position, int operands, int needed) {
        return operands == needed || (operands > needed && knot(position.knot()).isUnchanged());
    }

    /**
     * Where a flow whose position is gone can go on with no operands: after a lost line, at the line before it;
     * otherwise at the start of the stitch, or else of the knot.
     */
    int nearest(SavedPosition position) {
        KnotMatch knot = knot(position.knot());
        KnotOutline outline = knot.outline;
        if (outline == null) {
            return NONE;
        }
        for (int anchor = position.anchor();
                isLine(knot, anchor) && knot.oldAnchors.get(anchor).joined();
                anchor--) {
            int before = isLine(knot, anchor - 1) ? knot.partner(anchor - 1) : NONE;
            if (before != NONE && hasEmptyStack(outline.address(before))) {
                return outline.address(before);
            }
        }
        int section = knot.partner(knot.sectionOf(position.anchor()));
        int start = outline.address(section == NONE ? 0 : section);
        return hasEmptyStack(start) ? withoutVisit(start) : NONE;
    }

    private static boolean isLine(KnotMatch knot, int anchor) {
        return knot.oldAnchors.get(anchor).kind() == Anchor.Kind.LINE;
    }

    private boolean hasEmptyStack(int address) {
        StackDepths depths = programIndex.depths();
        return depths.isReachable(address)
                && !depths.isInSleepCondition(address)
                && depths.valuesAt(address) == 0
                && depths.stringsAt(address) == 0;
    }

    /** Skips the {@code VISIT} at a start address, because a restarting flow's visit was already counted. */
    int withoutVisit(int start) {
        return program.bytecode().opcodeAt(start) == Opcode.VISIT
                ? program.bytecode().next(start)
                : start;
    }

    String describe(SavedPosition position) {
        KnotMatch knot = knot(position.knot());
        return position.offset() == 0
                ? knot.describe(position.anchor())
                : "its place in " + knot.describe(position.anchor());
    }

    int place(String path) {
        int place = program.names().place(path);
        return place == NONE ? placesByOldPath.getOrDefault(path, NONE) : place;
    }

    /** The place. If it is gone, adds a note and returns the stitch or knot that contained it. */
    int nearestPlace(String path) {
        int place = place(path);
        if (place != NONE) {
            return place;
        }
        int first = path.indexOf('.');
        int second = path.indexOf('.', first + 1);
        place = second < 0 ? NONE : place(path.substring(0, second));
        place = place == NONE && first >= 0 ? place(path.substring(0, first)) : place;
        if (place != NONE) {
            Place around = program.place(place);
            notes.moved("`" + path + "` is gone", "`" + around.path() + "` takes its place", around.address());
        }
        return place;
    }
}
