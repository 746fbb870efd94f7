package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.save.LoadNotes;
import dev.dormouse.runtime.internal.save.outline.Anchor;
import dev.dormouse.runtime.internal.save.outline.AnchorCodec;
import dev.dormouse.runtime.internal.save.outline.KnotOutline;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedPosition;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.vm.Executable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the parts of one attempt at converting a save share: the program, its paths, and what has been found so far. */
final class Conversion {
    final ProgramIndex index;
    final Executable program;
    final Bytecode bytecode;
    final PathTable paths;
    final LoadNotes notes;

    /** The outlines that the snapshot refers to. */
    final Map<String, Snapshot.SavedOutline> knots = new LinkedHashMap<>();

    /** How many of the save's paths do not fit the story. An ink save holds no other sign of an edit. */
    int misfits;

    /** How many counts and picks were placed by their position alone. */
    int placedByPosition;

    Conversion(ProgramIndex index, boolean oldFormat) {
        this.index = index;
        program = index.program();
        bytecode = program.bytecode();
        paths = new PathTable(index, oldFormat);
        notes = new LoadNotes(program, true);
    }

    /** Whether an instruction that can run starts at an address, and has this opcode. */
    boolean isAt(int address, Opcode opcode) {
        return index.depths().isReachable(address) && bytecode.opcodeAt(address) == opcode;
    }

    /** The string that the instruction at an address names. */
    String stringAt(int address) {
        return bytecode.strings().get(bytecode.code()[address + 1]);
    }

    /** The knot or stitch around an address. */
    String sectionAt(int address) {
        return bytecode.scopes().get(program.scopeAt(address)).path();
    }

    /** The counter at one of ink's paths. If an edit has moved a labelled gather, finds it by its name. */
    int counter(String path) {
        int counter = paths.counter(path);
        String spelt = PathNames.spelt(path);
        if (counter != NONE || spelt.isEmpty()) {
            return counter;
        }
        misfits++;
        int place = program.names().place(spelt);
        return place == NONE ? NONE : program.place(place).counter();
    }

    KnotOutline outlineAt(int address) {
        KnotOutline outline = index.outlineAt(address);
        knots.put(outline.knot(), outline.saved(true));
        return outline;
    }

    SavedPosition position(int address) {
        KnotOutline outline = outlineAt(address);
        return new SavedPosition(outline.knot(), 0, address - outline.address(0));
    }

    /**
     * A position that is gone from the section that a path lies in. Loading moves a flow from there to the nearest place
     * that is left, and reports it, as it does for Dormouse's own saves.
     */
    SavedPosition lost(String path) {
        misfits++;
        String knot = PathNames.knot(path);
        KnotOutline outline = index.outline(knot);
        if (outline == null) {
            Anchor start = new Anchor(Anchor.Kind.SECTION, "", 0, 0, 0, 0, 0, 0, false);
            knots.put(knot, new Snapshot.SavedOutline("", AnchorCodec.write(List.of(start)), ""));
            return new SavedPosition(knot, 0, 0);
        }
        knots.put(knot, outline.saved(true));
        int section = program.names().place(PathNames.section(path));
        int anchor = section == NONE
                ? 0
                : outline.sectionOf(outline.anchorOf(program.place(section).counter()));
        return new SavedPosition(knot, anchor, NONE - outline.address(anchor));
    }

    /** Names a section for a note. */
    static String describe(String section) {
        return section.isEmpty() ? "the top of the story" : "`" + section + "`";
    }
}
