package dev.dormouse.runtime.internal.save.ink;

import dev.dormouse.runtime.internal.save.outline.ProgramIndex;

/** Picks the writer's names out of one of ink's paths. The other parts, such as {@code 0} and {@code c-1}, are positions. */
final class PathNames {
    private PathNames() {}

    /** The knot that a path lies in; empty for the top of the story. */
    static String knot(String path) {
        String first = ProgramIndex.knotOf(path);
        return isName(first) ? first : "";
    }

    /** The stitch that a path lies in, such as {@code harbour.quay}, or else its knot. */
    static String section(String path) {
        String knot = knot(path);
        String second = knot.isEmpty() || knot.equals(path) ? "" : knot(path.substring(knot.length() + 1));
        return second.isEmpty() ? knot : knot + "." + second;
    }

    /** How a writer spells the path of a knot, a stitch or a labelled gather; empty for any other path. */
    static String spelt(String path) {
        String section = section(path);
        if (section.equals(path)) {
            return path;
        }
        return !isName(last(path)) ? "" : section.isEmpty() ? last(path) : section + "." + last(path);
    }

    static String last(String path) {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('.')));
    }

    private static boolean isName(String part) {
        boolean digits = true;
        for (int i = 0; i < part.length(); i++) {
            digits &= part.charAt(i) >= '0' && part.charAt(i) <= '9';
        }
        return !digits && part.indexOf('-') < 0;
    }
}
