package dev.dormouse.runtime.internal.program;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a {@link SourceMap}, in the order of the code. */
final class SourceMapWriter {
    private final Map<String, Integer> files = new LinkedHashMap<>();
    private final IntArrayList addresses = new IntArrayList();
    private final IntArrayList fileIndices = new IntArrayList();
    private final IntArrayList lines = new IntArrayList();
    private final IntArrayList columns = new IntArrayList();

    private String lastFile;
    private int lastIndex;

    SourceMapWriter(String mainFile) {
        files.put(mainFile, 0);
        lastFile = mainFile;
        add(0, mainFile, 0, 0);
    }

    void add(int address, String file, int line, int column) {
        if (!addresses.isEmpty() && addresses.topInt() == address) {
            addresses.popInt();
            fileIndices.popInt();
            lines.popInt();
            columns.popInt();
        }
        if (!file.equals(lastFile)) {
            Integer known = files.putIfAbsent(file, files.size());
            lastFile = file;
            lastIndex = known == null ? files.size() - 1 : known;
        }
        addresses.add(address);
        fileIndices.add(lastIndex);
        lines.add(line);
        columns.add(column);
    }

    SourceMap finish() {
        return new SourceMap(
                List.copyOf(files.keySet()),
                addresses.toIntArray(),
                fileIndices.toIntArray(),
                lines.toIntArray(),
                columns.toIntArray());
    }
}
