package dev.dormouse.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.ExportCode;
import dev.dormouse.runtime.internal.format.AtomicFile;
import dev.dormouse.runtime.internal.format.AtomicFile.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes an export as a zip file with {@code index.html} at its top, which is what itch.io takes. */
public final class ExportZip {
    private ExportZip() {}

    /**
     * Keeps what the writer has put in an earlier export, as a folder does.
     *
     * @param custom the writer's files that are to be replaced, by name
     */
    public static void write(WebExport export, Map<String, byte[]> custom, Path zip) throws IOException {
        Map<String, Content> files = new TreeMap<>(export.files());
        custom.forEach((name, bytes) -> files.put(name, out -> out.write(bytes)));
        if (Files.exists(zip)) {
            keepWritersFiles(zip, files);
        }
        for (String name : List.of(WebExport.STYLE, WebExport.SCRIPT)) {
            files.putIfAbsent(name, out -> out.write(WebExport.template(name)));
        }
        Files.createDirectories(zip.toAbsolutePath().resolveSibling(""));
        AtomicFile.replace(zip, out -> {
            ZipOutputStream entries = new ZipOutputStream(out, UTF_8);
            for (Map.Entry<String, Content> file : files.entrySet()) {
                entries.putNextEntry(new ZipEntry(file.getKey()));
                file.getValue().writeTo(entries);
            }
            entries.finish();
        });
    }

    private static void keepWritersFiles(Path zip, Map<String, Content> files) throws IOException {
        try (ZipFile earlier = new ZipFile(zip.toFile())) {
            if (earlier.getEntry(WebExport.STORY) == null) {
                throw notAnExport(zip);
            }
            for (ZipEntry entry : Collections.list(earlier.entries())) {
                if (!entry.getName().startsWith(WebExport.FOLDER + "/")) {
                    byte[] bytes = earlier.getInputStream(entry).readAllBytes();
                    files.putIfAbsent(entry.getName(), out -> out.write(bytes));
                }
            }
        } catch (ZipException e) {
            throw notAnExport(zip);
        }
    }

    private static CommandFailure notAnExport(Path zip) {
        return ExportCode.NOT_AN_EXPORT.failure(
                "`" + zip + "` exists and is not an earlier export, so it is not replaced; choose another name");
    }
}
