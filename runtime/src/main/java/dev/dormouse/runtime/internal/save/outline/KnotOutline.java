package dev.dormouse.runtime.internal.save.outline;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * The anchors of one knot with its stitches, or of the top of the story, and where each is in the code. Its sections
 * come first, then whatever else is counted, then its resume points. Immutable.
 */
public final class KnotOutline {
    /**
     * Where an anchor is.
     *
     * @param address where a flow at it stands: at a sleep or choice, at the start of a section, or after anything else
     * @param counter {@link Bytecode#NONE} for a resume point, and for the top of the story
     */
    record Site(Anchor anchor, int address, int counter) {}

    private static final int KINDS = Anchor.Kind.values().length;

    private final String knot;
    private final List<Site> sites;
    private final List<Anchor> anchors;
    private final int countedAnchors;
    private final Int2ObjectOpenHashMap<Integer> anchorsByAddress = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectOpenHashMap<Integer> anchorsByCounter = new Int2ObjectOpenHashMap<>();
    private final Snapshot.SavedOutline withoutResumePoints;
    private final Snapshot.SavedOutline withResumePoints;

    KnotOutline(String knot, List<Site> sites, StableHash ofCode) {
        this.knot = knot;
        this.sites = sites;
        anchors = new ArrayList<>();
        int counted = 0;
        for (Site site : sites) {
            anchorsByAddress.putIfAbsent(key(site.address(), site.anchor().kind()), Integer.valueOf(anchors.size()));
            anchorsByCounter.put(site.counter(), Integer.valueOf(anchors.size()));
            counted += site.anchor().kind().isResumePoint() ? 0 : 1;
            anchors.add(site.anchor());
        }
        countedAnchors = counted;
        String countedText = AnchorCodec.write(anchors.subList(0, counted));
        String resumePointsText = AnchorCodec.write(anchors.subList(counted, anchors.size()));
        String fingerprint = ofCode.add(countedText).add(resumePointsText).fingerprint();
        withoutResumePoints = new Snapshot.SavedOutline(fingerprint, countedText, "");
        withResumePoints = new Snapshot.SavedOutline(fingerprint, countedText, resumePointsText);
    }

    /** It may wrap, but no knot is long enough for two of its keys to meet. */
    private static int key(int address, Anchor.Kind kind) {
        return address * KINDS + kind.ordinal();
    }

    public String knot() {
        return knot;
    }

    public List<Anchor> anchors() {
        return anchors;
    }

    public int address(int anchor) {
        return sites.get(anchor).address();
    }

    public int counter(int anchor) {
        return sites.get(anchor).counter();
    }

    public boolean isResumePoint(int anchor) {
        return anchor >= countedAnchors;
    }

    /** The anchor of a kind at an address, or {@link Bytecode#NONE}. */
    public int anchorAt(int address, Anchor.Kind kind) {
        Integer anchor = anchorsByAddress.get(key(address, kind));
        return anchor == null ? Bytecode.NONE : anchor;
    }

    /** The stitch that an anchor stands in or is, or else the knot. */
    public int sectionOf(int anchor) {
        int section = anchor;
        while (anchors.get(section).kind() != Anchor.Kind.SECTION) {
            section = anchors.get(section).parent();
        }
        return section;
    }

    /** The anchor of one of this knot's counters. */
    public int anchorOf(int counter) {
        Integer anchor = anchorsByCounter.get(counter);
        return anchor == null ? 0 : anchor;
    }

    public Snapshot.SavedOutline saved(boolean needsResumePoints) {
        return needsResumePoints ? withResumePoints : withoutResumePoints;
    }
}
