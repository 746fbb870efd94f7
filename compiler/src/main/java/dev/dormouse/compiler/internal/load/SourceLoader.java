package dev.dormouse.compiler.internal.load;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.SourcePaths;
import dev.dormouse.compiler.internal.source.Span;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the files of one story within its limits, and knows which of them are being parsed. */
public final class SourceLoader {
    private static final String STAND_INS = "dormouse.ink";
    private static final char NON_BREAKING_SPACE = 0xA0;

    /** Files that each include the next twice would otherwise be parsed millions of times before they are too large. */
    private static final int MAX_REPEATS = 10_000;

    private static final int MAX_REPEATED_BYTES = 4 << 20;
    private static final String LARGER_HEAP =
            "give Java a larger heap with `-Xmx`; on the command line, as in DORMOUSE_OPTS=-Xmx2g";

    private record Contents(@Nullable SourceFile file, int bytes) {}

    private final SourceResolver files;
    private final SourceLimits limits;
    private final Diagnostics diagnostics;
    private final MemoryBudget memory;

    /** The main file, the one it is including, and so on. */
    private final List<String> open = new ArrayList<>();

    private final Map<String, Contents> known = new HashMap<>();
    private long bytesLeft;
    private int repeats;
    private long repeatedBytes;

    public SourceLoader(SourceResolver files, SourceLimits limits, Diagnostics diagnostics) {
        this.files = files;
        this.limits = limits;
        this.diagnostics = diagnostics;
        this.bytesLeft = limits.sourceBytes();
        this.memory = new MemoryBudget(files, limits.sourceBytes());
    }

    /** Whether a path names the file of stand-ins for other editors, which the compiler skips. */
    public static boolean isStandIns(String written) {
        String path = SourcePaths.normalize(written);
        return path.substring(path.lastIndexOf('/') + 1).equalsIgnoreCase(STAND_INS);
    }

    /** For a story that is within its limits, but has filled the heap. */
    public static void reportTooLargeForMemory(String mainFile, Diagnostics diagnostics) {
        diagnostics.report(
                FileCode.TOO_LARGE,
                new Span(new SourceFile(mainFile, ""), 0, 0),
                "this story is too large for the compiler's memory",
                "",
                LARGER_HEAP);
    }

    /**
     * Reads the main file.
     *
     * @return null if a problem has been reported
     * @throws IOException if it cannot be read
     */
    public @Nullable SourceFile enterMain(String name) throws IOException {
        String path = SourcePaths.normalize(name);
        return open(path, new Span(new SourceFile(path, ""), 0, 0));
    }

    /**
     * Reads an included file, which stays open until {@link #leave}.
     *
     * @return null if a problem has been reported, and nothing is open
     */
    public @Nullable SourceFile enter(String written, Span where) {
        String path = SourcePaths.normalize(written);
        if (path.isEmpty()) {
            unreadable(where, "this `INCLUDE` names no file", Help.of("write it like `INCLUDE town.ink`"));
            return null;
        }
        if (open.size() > limits.includeDepth() && !open.contains(path)) {
            diagnostics.report(
                    FileCode.INCLUDES_TOO_DEEP,
                    where,
                    "files include one another more than " + limits.includeDepth() + " deep",
                    "one too many",
                    "include the files from the main file, or raise the limit on include depth");
            return null;
        }
        try {
            return openLoosely(path, where);
        } catch (NoSuchFileException e) {
            unreadable(where, "there is no file named `" + path + "`", adviceForMissing(path, where));
        } catch (IOException e) {
            unreadable(where, "`" + path + "` cannot be read: " + reason(e), Help.NONE);
        }
        return null;
    }

    public void leave() {
        open.remove(open.size() - 1);
    }

    private @Nullable SourceFile openLoosely(String path, Span where) throws IOException {
        try {
            return open(path, where);
        } catch (NoSuchFileException missing) {
            String real = FileNameMatcher.find(files, path);
            if (real == null || real.equals(path)) {
                throw missing;
            }
            if (!FileNameMatcher.composed(real).equals(FileNameMatcher.composed(path))) {
                diagnostics.report(
                        FileCode.WRONG_CASE,
                        where,
                        "the file is named `" + real + "`, in another letter case",
                        "other tools may not find it",
                        "write `INCLUDE " + real + "`",
                        new Edit(where, real));
            }
            return open(real, where);
        }
    }

    private @Nullable SourceFile open(String path, Span where) throws IOException {
        if (open.contains(path)) {
            diagnostics.report(
                    FileCode.CIRCULAR_INCLUDE,
                    where,
                    "`" + path + "` ends up including itself",
                    String.join(" > ", open.subList(open.indexOf(path), open.size())) + " > " + path,
                    "remove this line; a file that is included once can be used from all the others",
                    Edit.deleteLine(where));
            return null;
        }
        if (bytesLeft < 0) {
            return null;
        }
        Contents contents = known.get(path);
        if (contents == null) {
            contents = read(path);
            known.put(path, contents);
        } else if (!mayRepeat(path, contents, where)) {
            return null;
        }
        // A file counts each time it is included, since it is parsed each time.
        bytesLeft -= contents.bytes();
        if (bytesLeft < 0) {
            refuse(
                    where,
                    "`" + path + "` takes the story past its limit of " + limits.sourceBytes() + " bytes of source",
                    "check that this is the right file, or raise the limit on source size");
            return null;
        }
        if (contents.file() != null) {
            open.add(path);
        }
        return contents.file();
    }

    private boolean mayRepeat(String path, Contents contents, Span where) {
        repeatedBytes += contents.bytes();
        if (++repeats <= MAX_REPEATS && repeatedBytes <= MAX_REPEATED_BYTES) {
            return true;
        }
        refuse(
                where,
                "including `" + path + "` again takes the story past its limit of "
                        + (repeats > MAX_REPEATS
                                ? MAX_REPEATS + " repeated `INCLUDE`s"
                                : MAX_REPEATED_BYTES + " bytes of repeated source"),
                "include each file once; for text that is needed in several places, use a tunnel");
        return false;
    }

    /** Call this before parsing a file of ink. Returns false, with an error, if the story will not fit in the heap. */
    public boolean reserveMemory(SourceFile file, Span where) {
        String refusal = memory.reserve(file);
        if (refusal != null) {
            refuse(where, refusal, LARGER_HEAP);
        }
        return bytesLeft >= 0;
    }

    /** Reports that the story is too large. No more files are opened after that. */
    private void refuse(Span where, String message, String help) {
        bytesLeft = -1;
        diagnostics.report(FileCode.TOO_LARGE, where, message, "", help);
    }

    private Contents read(String path) throws IOException {
        byte[] bytes;
        try (InputStream input = files.open(path)) {
            bytes = input.readNBytes((int) Math.min(bytesLeft + 1, Integer.MAX_VALUE));
        }
        SourceFile file = bytes.length > bytesLeft ? null : new SourceDecoder(path, bytes, diagnostics).decode();
        return new Contents(file, bytes.length);
    }

    private Help adviceForMissing(String path, Span where) {
        String including = where.file().name();
        String beside = including.substring(0, including.lastIndexOf('/') + 1) + path;
        for (String guess : List.of(
                beside,
                path + ".ink",
                path.replace("\"", ""),
                path.replace("“", "").replace("”", ""),
                path.replace(NON_BREAKING_SPACE, ' ').strip())) {
            String real = FileNameMatcher.find(files, SourcePaths.normalize(guess));
            if (real != null && !real.equals(path)) {
                return Help.of("did you mean `INCLUDE " + real + "`?", new Edit(where, real));
            }
        }
        return Help.of("a path starts from the main file's folder, whichever file it is written in");
    }

    private static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? "the system gave no reason" : reason;
    }

    private void unreadable(Span where, String message, Help help) {
        diagnostics.report(FileCode.UNREADABLE_INCLUDE, where, message, "", help.text(), help.edits());
    }
}
