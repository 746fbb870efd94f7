package dev.dormouse.compiler.internal.load;

import dev.dormouse.compiler.SourceResolver;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a file as Windows and macOS would, where letter case and the way accents are stored do not matter. */
final class FileNameMatcher {
    private FileNameMatcher() {}

    /** The real path of the one file that a path matches loosely, or null. */
    static @Nullable String find(SourceResolver files, String path) {
        StringBuilder found = new StringBuilder();
        for (String segment : path.split("/", -1)) {
            String real =
                    segment.isEmpty() || segment.equals("..") ? segment : match(files.list(found.toString()), segment);
            if (real == null) {
                return null;
            }
            found.append(real).append('/');
        }
        return found.substring(0, found.length() - 1);
    }

    private static @Nullable String match(List<String> names, String segment) {
        if (names.contains(segment)) {
            return segment;
        }
        Set<String> matches = new HashSet<>();
        for (String name : names) {
            if (composed(name).equalsIgnoreCase(composed(segment))) {
                matches.add(name);
            }
        }
        return matches.size() == 1 ? matches.iterator().next() : null;
    }

    static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
