package dev.dormouse.compiler.internal.load;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.source.SourceFile;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;

/** Inserts text into a file's bytes, and leaves its encoding, byte order mark and line ends as they are. */
public final class SourceEditor {
    private SourceEditor() {}

    public static boolean isUnchanged(byte[] bytes, SourceFile read) {
        SourceFile now = new SourceDecoder(read.name(), bytes, new Diagnostics()).decode();
        return now != null && now.text().equals(read.text());
    }

    /** The insertions are in order, and their offsets are those of the decoded file. */
    public static byte[] insert(byte[] bytes, List<Edit> insertions) {
        SourceDecoder decoder = new SourceDecoder("", bytes, new Diagnostics());
        Charset charset = decoder.charset();
        String raw = new String(bytes, decoder.bomBytes(), bytes.length - decoder.bomBytes(), charset);
        StringBuilder text = new StringBuilder();
        int at = 0;
        int offset = 0;
        for (Edit insertion : insertions) {
            int from = at;
            for (; offset < insertion.span().start(); offset++) {
                at += raw.startsWith("\r\n", at) ? 2 : 1;
            }
            text.append(raw, from, at).append(insertion.replacement());
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, decoder.bomBytes());
        out.writeBytes(text.append(raw, at, raw.length()).toString().getBytes(charset));
        return out.toByteArray();
    }
}
