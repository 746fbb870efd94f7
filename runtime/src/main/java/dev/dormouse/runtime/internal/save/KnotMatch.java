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

/** One knot of a save, and what has become of each of its anchors. */
final class KnotMatch {
    final String oldName;
    final List<Anchor> oldAnchors;

    /** Null if the knot is gone. */
    final @Nullable KnotOutline outline;

    /** Null if the knot is gone or has not changed. */
    private final @Nullable AnchorAlignment alignment;

    /** For each old anchor of a knot that has changed: its stitch or knot, and its number among its kind there. */
    private final int[] sections;

    private final int[] ordinals;

    private KnotMatch(
            String oldName,
            List<Anchor> oldAnchors,
            @Nullable KnotOutline outline,
            @Nullable AnchorAlignment alignment) {
        this.oldName = oldName;
        this.oldAnchors = oldAnchors;
        this.outline = outline;
        this.alignment = alignment;
        sections = new int[isUnchanged() ? 0 : oldAnchors.size()];
        ordinals = new int[sections.length];
        Map<List<Object>, Integer> seen = new HashMap<>();
        for (int i = 0; i < sections.length; i++) {
            Anchor anchor = oldAnchors.get(i);
            sections[i] = anchor.kind() == Anchor.Kind.SECTION ? i : sections[anchor.parent()];
            ordinals[i] = seen.merge(List.of(sections[i], anchor.kind()), 1, Integer::sum);
        }
    }

    static KnotMatch unchanged(KnotOutline outline) {
        return new KnotMatch(outline.knot(), outline.anchors(), outline, null);
    }

    static KnotMatch changed(String oldName, List<Anchor> oldAnchors, @Nullable KnotOutline outline) {
        return new KnotMatch(
                oldName,
                oldAnchors,
                outline,
                outline == null ? null : new AnchorAlignment(oldAnchors, outline.anchors()));
    }

    boolean isUnchanged() {
        return outline != null && alignment == null;
    }

    /** The new anchor for an old one, or {@link Bytecode#NONE}. */
    int partner(int anchor) {
        if (anchor >= oldAnchors.size()) {
            throw SaveErrors.of("it refers to a part of " + describe(0) + " that it does not describe");
        }
        if (outline == null) {
            return NONE;
        }
        return alignment == null ? anchor : alignment.partner(anchor);
    }

    boolean isUnlabelledGather(int anchor) {
        return oldAnchors.get(anchor).kind() == Anchor.Kind.GATHER
                && oldAnchors.get(anchor).name().isEmpty();
    }

    boolean isGuess(int anchor) {
        return alignment != null && alignment.isGuess(anchor);
    }

    /** The stitch that an old anchor stands in or is, or else the knot. */
    int sectionOf(int anchor) {
        return isUnchanged() ? requireNonNull(outline).sectionOf(anchor) : sections[anchor];
    }

    /** The path that an old anchor had; empty if it had none. */
    String pathOf(int anchor) {
        String name = oldAnchors.get(anchor).name();
        if (anchor == 0 || name.isEmpty()) {
            return anchor == 0 ? oldName : "";
        }
        return oldName.isEmpty() ? name : oldName + "." + name;
    }

    /** An old anchor in a writer's words, such as "choice 3 of `harbour.quay`". */
    String describe(int anchor) {
        if (!pathOf(anchor).isEmpty()) {
            return "`" + pathOf(anchor) + "`";
        } else if (anchor == 0) {
            return "the top of the story";
        }
        int section = sectionOf(anchor);
        String noun = oldAnchors.get(anchor).kind().noun();
        return (isUnchanged() ? "a " + noun : noun + " " + ordinals[anchor]) + " of "
                + describe(section == anchor ? 0 : section);
    }
}
