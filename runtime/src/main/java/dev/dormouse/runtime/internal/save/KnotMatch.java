package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.outline.Anchor;
import dev.dormouse.runtime.internal.save.outline.AnchorAlignment;
import dev.dormouse.runtime.internal.save.outline.KnotOutline;
import dev.dormouse.runtime.internal.save.snapshot.SaveErrors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One knot of a save, and what has become of each of its marks. */
final class KnotMatch {
    final String oldName;
    final List<Anchor> oldMarks;

    /** Null if the knot is gone. */
    final @Nullable KnotOutline outline;

    /** Null if the knot is gone or has not changed. */
    private final @Nullable AnchorAlignment alignment;

    /** For each old mark of a knot that has changed: its stitch or knot, and its number among its kind there. */
    private final int[] sections;

    private final int[] ordinals;

    private KnotMatch(
            String oldName, List<Anchor> oldMarks, @Nullable KnotOutline outline, @Nullable AnchorAlignment alignment) {
        this.oldName = oldName;
        this.oldMarks = oldMarks;
        this.outline = outline;
        this.alignment = alignment;
        sections = new int[isUnchanged() ? 0 : oldMarks.size()];
        ordinals = new int[sections.length];
        Map<List<Object>, Integer> seen = new HashMap<>();
        for (int i = 0; i < sections.length; i++) {
            Anchor mark = oldMarks.get(i);
            sections[i] = mark.kind() == Anchor.Kind.SECTION ? i : sections[mark.parent()];
            ordinals[i] = seen.merge(List.of(sections[i], mark.kind()), 1, Integer::sum);
        }
    }

    static KnotMatch unchanged(KnotOutline outline) {
        return new KnotMatch(outline.knot(), outline.marks(), outline, null);
    }

    static KnotMatch changed(String oldName, List<Anchor> oldMarks, @Nullable KnotOutline outline) {
        return new KnotMatch(
                oldName, oldMarks, outline, outline == null ? null : new AnchorAlignment(oldMarks, outline.marks()));
    }

    boolean isUnchanged() {
        return outline != null && alignment == null;
    }

    /** The new mark for an old one, or {@link Bytecode#NONE}. */
    int partner(int mark) {
        if (mark >= oldMarks.size()) {
            throw SaveErrors.of("it refers to a part of " + describe(0) + " that it does not describe");
        }
        if (outline == null) {
            return NONE;
        }
        return alignment == null ? mark : alignment.partner(mark);
    }

    boolean isGuess(int mark) {
        return alignment != null && alignment.isGuess(mark);
    }

    /** The stitch that an old mark stands in or is, or else the knot. */
    int sectionOf(int mark) {
        return isUnchanged() ? requireNonNull(outline).sectionOf(mark) : sections[mark];
    }

    /** The path that an old mark had; empty if it had none. */
    String pathOf(int mark) {
        String name = oldMarks.get(mark).name();
        if (mark == 0 || name.isEmpty()) {
            return mark == 0 ? oldName : "";
        }
        return oldName.isEmpty() ? name : oldName + "." + name;
    }

    /** An old mark in a writer's words, such as "choice 3 of `harbour.quay`". */
    String describe(int mark) {
        if (!pathOf(mark).isEmpty()) {
            return "`" + pathOf(mark) + "`";
        } else if (mark == 0) {
            return "the top of the story";
        }
        int section = sectionOf(mark);
        String noun = oldMarks.get(mark).kind().noun();
        return (isUnchanged() ? "a " + noun : noun + " " + ordinals[mark]) + " of "
                + describe(section == mark ? 0 : section);
    }
}
