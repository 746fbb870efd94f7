package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.language.UnitIndex;
import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.program.Bytecode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins a range of fragments into a line: its text, its tags and the address that it came from. */
final class LineAssembler {
    private final FragmentBuffer buffer;
    private final StringBuilder joined = new StringBuilder();

    private final UnitIndex units;
    private final LineCache cache;
    private UnitTrace.@Nullable Builder ids;

    LineAssembler(FragmentBuffer buffer, Executable program) {
        units = program.units();
        cache = program.lineCache;
        this.buffer = buffer;
    }

    /** Joins fragments into a line. A line of one constant reuses that string, with no copy. */
    OutputLine line(int from, int to, boolean endsWithNewline, int address) {
        UnitTrace trace = buffer.recorder == null ? null : buffer.recorder.takeLine(from, to);
        if (to == from + 1 && buffer.kind(from) == FragmentBuffer.WORDS) {
            TextFragment only = buffer.fragment(from);
            return only.constant() && endsWithNewline && trace == null
                    ? cache.whole(only, buffer.extra(from))
                    : new OutputLine(only.normalized(), List.of(), endsWithNewline, buffer.extra(from), trace);
        }
        int slot = (trace == null || trace.isShared()) && endsWithNewline ? cache.slotOf(buffer, from, to + 1) : -1;
        OutputLine line = slot < 0 ? null : cache.get(slot, buffer, from, to + 1, trace);
        if (line == null) {
            line = join(from, to, endsWithNewline, address, trace);
            if (slot >= 0) {
                cache.put(slot, buffer, from, to + 1, trace, line);
            }
        }
        return line;
    }

    private OutputLine join(int from, int to, boolean endsWithNewline, int address, @Nullable UnitTrace trace) {
        int first = firstText(from, to);
        return new OutputLine(
                normalizedText(from, to),
                tags(from, to),
                endsWithNewline,
                first < to ? buffer.extra(first) : address,
                trace == null ? idsOfSeveral(first, to) : trace);
    }

    /** The same as {@link Spaces#normalize} of {@link FragmentBuffer#text}, but built from the normalized fragments. */
    private String normalizedText(int from, int to) {
        String first = "";
        joined.setLength(0);
        boolean inTag = false;
        boolean pendingSpace = false;
        boolean atLineStart = true;
        for (int i = from; i < to; i++) {
            TextFragment fragment = buffer.fragment(i);
            if (buffer.isMarker(i)) {
                inTag = buffer.kind(i) == FragmentBuffer.BEGIN_TAG;
            } else if (!inTag && fragment.blank()) {
                pendingSpace |= !fragment.text().isEmpty();
            } else if (!inTag) {
                String words = fragment.normalized();
                if (first.isEmpty()) {
                    first = words;
                } else {
                    if (joined.length() == 0) {
                        joined.append(first);
                    }
                    if ((pendingSpace || fragment.startsWithSpace()) && !atLineStart && words.charAt(0) != '\n') {
                        joined.append(' ');
                    }
                    joined.append(words);
                }
                pendingSpace = fragment.endsWithSpace();
                atLineStart = words.charAt(words.length() - 1) == '\n';
            }
        }
        return joined.length() == 0 ? first : joined.toString();
    }

    /** The first words outside a tag, or else the first text of any kind. */
    private int firstText(int from, int to) {
        int fallback = to;
        boolean inTag = false;
        for (int i = from; i < to; i++) {
            if (buffer.isMarker(i)) {
                inTag = buffer.kind(i) == FragmentBuffer.BEGIN_TAG;
            } else if (buffer.kind(i) == FragmentBuffer.WORDS && !inTag) {
                return i;
            } else if (buffer.kind(i) != FragmentBuffer.GLUE) {
                fallback = Math.min(fallback, i);
            }
        }
        return fallback;
    }

    /** For a line that was not recorded: the units that printed its words, if more than one did. */
    private @Nullable UnitTrace idsOfSeveral(int first, int to) {
        UnitTrace.Builder several = null;
        int last = first < to ? units.at(buffer.extra(first)) : Bytecode.NONE;
        boolean inTag = false;
        for (int i = first + 1; i < to; i++) {
            if (buffer.isMarker(i)) {
                inTag = buffer.kind(i) == FragmentBuffer.BEGIN_TAG;
            } else if (!inTag && buffer.kind(i) == FragmentBuffer.WORDS && units.at(buffer.extra(i)) != last) {
                if (several == null) {
                    several = ids == null ? new UnitTrace.Builder() : ids;
                    ids = several;
                    several.add(UnitTrace.ID, last, 0, "");
                }
                last = units.at(buffer.extra(i));
                several.add(UnitTrace.ID, last, 0, "");
            }
        }
        return several == null ? null : several.buildShared(units);
    }

    private List<String> tags(int from, int to) {
        List<String> tags = null;
        for (int i = from; i < to; i++) {
            if (buffer.kind(i) == FragmentBuffer.OLD_TAG) {
                tags = tags == null ? new ArrayList<>() : tags;
                tags.add(buffer.fragment(i).normalized());
            } else if (buffer.kind(i) == FragmentBuffer.BEGIN_TAG) {
                int end = i + 1;
                while (end < to && !buffer.isMarker(end)) {
                    end++;
                }
                String tag = buffer.text(i + 1, end);
                if (!tag.isEmpty()) {
                    tags = tags == null ? new ArrayList<>() : tags;
                    tags.add(end == i + 2 ? buffer.fragment(i + 1).normalized() : Spaces.normalize(tag));
                }
            }
        }
        return tags == null ? List.of() : List.copyOf(tags);
    }
}
