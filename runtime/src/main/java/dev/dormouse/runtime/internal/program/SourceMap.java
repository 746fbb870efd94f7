package dev.dormouse.runtime.internal.program;

import java.util.Arrays;
import java.util.List;

/**
 * The source position of each range of code. The four arrays run in parallel.
 *
 * @param addresses ascending, starting with 0; each entry holds until the next
 * @param fileIndices indices into {@code files}, the first of which is the main file
 */
public record SourceMap(List<String> files, int[] addresses, int[] fileIndices, int[] lines, int[] columns) {

    public Position at(int address) {
        int found = Arrays.binarySearch(addresses, address);
        int entry = found >= 0 ? found : -found - 2;
        return new Position(files.get(fileIndices[entry]), lines[entry], columns[entry]);
    }
}
