package dev.dormouse.compiler.internal.load;

import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.SourcePaths;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds up the {@link MemoryEstimate} of a story's files, with no more work than it takes to tell whether they fit. */
final class MemoryBudget {
    /** Once a story needs one part in this many of the limit, the files that it has yet to include are counted too. */
    private static final int LOOK_AHEAD_SHARE = 8;

    private static final String INCLUDE = "INCLUDE ";

    private final SourceResolver files;
    private final int sourceBytes;
    private final long limit = MemoryEstimate.limit();

    /** Files so short that they fit whatever they hold. */
    private final List<SourceFile> unread = new ArrayList<>();

    private long unreadAtMost;
    private long needed;
    private @Nullable SourceFile main;
    private boolean lookedAhead;

    MemoryBudget(SourceResolver files, int sourceBytes) {
        this.files = files;
        this.sourceBytes = sourceBytes;
    }

    /** Counts a file that is about to be parsed, the main one first. Returns why the story does not fit, or null. */
    @Nullable
    String reserve(SourceFile file) {
        SourceFile first = main == null ? file : main;
        main = first;
        unread.add(file);
        unreadAtMost += MemoryEstimate.atMost(file.text());
        if (needed + unreadAtMost <= limit) {
            return null;
        }
        for (SourceFile each : unread) {
            needed += MemoryEstimate.ofInk(each.text());
        }
        unread.clear();
        unreadAtMost = 0;
        if (needed > limit) {
            return refusal("`" + file.name() + "`", needed);
        }
        if (lookedAhead || needed < limit / LOOK_AHEAD_SHARE) {
            return null;
        }
        lookedAhead = true;
        long whole = withIncludes(first);
        return whole > limit ? refusal("all its files", whole) : null;
    }

    private String refusal(String cause, long bytes) {
        return "with " + cause + ", compiling needs about " + (bytes >> 20) + " MiB of memory, and the limit is "
                + (limit >> 20) + " MiB";
    }

    /** It may miss an {@code INCLUDE}, but counts no file that the parser would leave out. */
    private long withIncludes(SourceFile first) {
        List<String> paths = new ArrayList<>(includesAtTop(first.text()));
        if (paths.isEmpty()) {
            return 0;
        }
        Set<String> seen = new HashSet<>(Set.of(first.name()));
        long whole = MemoryEstimate.ofInk(first.text());
        int bytesLeft = sourceBytes;
        for (int i = 0; i < paths.size() && bytesLeft > 0; i++) {
            byte[] bytes = seen.add(paths.get(i)) ? read(paths.get(i), bytesLeft) : new byte[0];
            bytesLeft -= bytes.length;
            SourceFile file = new SourceDecoder(paths.get(i), bytes, new Diagnostics()).decode();
            if (file != null && bytesLeft > 0) {
                whole += MemoryEstimate.ofInk(file.text());
                paths.addAll(includesAtTop(file.text()));
            }
        }
        return whole;
    }

    private byte[] read(String path, int mostBytes) {
        try (InputStream input = files.open(path)) {
            return input.readNBytes(mostBytes);
        } catch (IOException reportedWhenIncluded) {
            return new byte[0];
        }
    }

    /** Stops at the first line after which only the parser can tell what an {@code INCLUDE} does. */
    private static List<String> includesAtTop(String text) {
        List<String> paths = new ArrayList<>();
        boolean inComment = false;
        for (int start = 0, end = 0; start < text.length(); start = end + 1) {
            end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            String line = text.substring(start, end).trim();
            if (inComment || (line.startsWith("/*") && !line.startsWith("/**/"))) {
                int close = line.indexOf("*/", inComment ? 0 : 2);
                inComment = close < 0;
                line = inComment ? "" : line.substring(close + 2).trim();
            }
            line = line.contains("//") ? line.substring(0, line.indexOf("//")).trim() : line;
            if (line.startsWith(INCLUDE) && !line.contains("/*")) {
                String path = line.substring(INCLUDE.length()).trim();
                if (!SourceLoader.isStandIns(path)) {
                    paths.add(SourcePaths.normalize(path));
                }
            } else if (line.startsWith("=")
                    || line.contains("/*")
                    || line.chars().anyMatch(c -> "{|}\\".indexOf(c) >= 0)) {
                break;
            }
        }
        return paths;
    }
}
