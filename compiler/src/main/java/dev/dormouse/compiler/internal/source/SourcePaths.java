package dev.dormouse.compiler.internal.source;

import java.util.ArrayList;
import java.util.List;

/** Paths as stories write them, treated alike on every system. */
public final class SourcePaths {
    private SourcePaths() {}

    /** Gives one spelling to a path: forward slashes, and no steps that cancel out. */
    public static String normalize(String written) {
        String path = written.replace('\\', '/');
        List<String> steps = new ArrayList<>();
        for (String step : path.split("/", -1)) {
            if (step.equals("..")
                    && !steps.isEmpty()
                    && !steps.get(steps.size() - 1).equals("..")) {
                steps.remove(steps.size() - 1);
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return (path.startsWith("/") ? "/" : "") + String.join("/", steps);
    }
}
