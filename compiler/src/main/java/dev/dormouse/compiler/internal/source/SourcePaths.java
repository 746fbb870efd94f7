package dev.dormouse.compiler.internal.source;

import java.util.ArrayList;
import java.util.List;

/** Paths as stories write them, treated alike on every system. */
public final class SourcePaths {
    private SourcePaths() {}

    /** Gives one spelling to a path: forward slashes, and no segments that cancel out. */
    public static String normalize(String written) {
        String path = written.replace('\\', '/');
        List<String> segments = new ArrayList<>();
        for (String segment : path.split("/", -1)) {
            if (segment.equals("..")
                    && !segments.isEmpty()
                    && !segments.get(segments.size() - 1).equals("..")) {
                segments.remove(segments.size() - 1);
            } else if (!segment.isEmpty() && !segment.equals(".")) {
                segments.add(segment);
            }
        }
        return (path.startsWith("/") ? "/" : "") + String.join("/", segments);
    }
}
