package dev.dormouse.runtime.internal.save.outline;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * The marks of one knot with its stitches, or of the top of the story, and where each is in the code. Its sections
 * come first, then whatever else is counted, then its stops. Immutable.
 */
public final class KnotOutline {
    /**
     * Where a mark is.
     *
     * @param address where a flow at it stands: at a sleep or choice, at the start of a section, or after anything else
     * @param counter {@link Bytecode#NONE} for a stop, and for the top of the story
     */
    record Site(Anchor mark, int address, int counter) {}

    private final String knot;
    private final List<Site> sites;
    private final List<Anchor> marks;
    private final int countedMarks;
    private final Long2IntOpenHashMap marksBySpot = new Long2IntOpenHashMap();
    private final Int2IntOpenHashMap marksByCounter = new Int2IntOpenHashMap();
    private final Snapshot.SavedOutline withoutStops;
    private final Snapshot.SavedOutline withStops;

    KnotOutline(String knot, List<Site> sites, StableHash ofCode) {
        this.knot = knot;
        this.sites = sites;
        marks = new ArrayList<>();
        int counted = 0;
        for (Site site : sites) {
            marksBySpot.putIfAbsent(key(site.address(), site.mark().kind()), marks.size());
            marksByCounter.put(site.counter(), marks.size());
            counted += site.mark().kind().isStop() ? 0 : 1;
            marks.add(site.mark());
        }
        countedMarks = counted;
        String countedText = AnchorCodec.write(marks.subList(0, counted));
        String stopsText = AnchorCodec.write(marks.subList(counted, marks.size()));
        String fingerprint = ofCode.add(countedText).add(stopsText).fingerprint();
        withoutStops = new Snapshot.SavedOutline(fingerprint, countedText, "");
        withStops = new Snapshot.SavedOutline(fingerprint, countedText, stopsText);
    }

    private static long key(int address, Anchor.Kind kind) {
        return (long) address << Character.SIZE | kind.letter;
    }

    public String knot() {
        return knot;
    }

    public List<Anchor> marks() {
        return marks;
    }

    public int address(int mark) {
        return sites.get(mark).address();
    }

    public int counter(int mark) {
        return sites.get(mark).counter();
    }

    public boolean isStop(int mark) {
        return mark >= countedMarks;
    }

    /** The mark of a kind at an address, or {@link Bytecode#NONE}. */
    public int markAt(int address, Anchor.Kind kind) {
        return marksBySpot.getOrDefault(key(address, kind), Bytecode.NONE);
    }

    /** The stitch that a mark stands in or is, or else the knot. */
    public int sectionOf(int mark) {
        int section = mark;
        while (marks.get(section).kind() != Anchor.Kind.SECTION) {
            section = marks.get(section).parent();
        }
        return section;
    }

    /** The mark of one of this knot's counters. */
    public int markOf(int counter) {
        return marksByCounter.get(counter);
    }

    public Snapshot.SavedOutline saved(boolean needsStops) {
        return needsStops ? withStops : withoutStops;
    }
}
