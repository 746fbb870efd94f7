package dev.dormouse.compiler.internal.load;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns a file's bytes into text, and reports an error instead of guessing an encoding. */
public final class SourceDecoder {
    private static final char REPLACEMENT = 0xFFFD;
    private static final String SAVE_AS_UTF_8 = "save it as plain text, with the encoding UTF-8";

    private final String name;
    private final byte[] bytes;
    private final Diagnostics diagnostics;

    public SourceDecoder(String name, byte[] bytes, Diagnostics diagnostics) {
        this.name = name;
        this.bytes = bytes;
        this.diagnostics = diagnostics;
    }

    /** The file, or null if it has been reported as no text at all. */
    public @Nullable SourceFile decode() {
        Charset charset = charset();
        int bomBytes = bomBytes();
        String text = new String(bytes, bomBytes, bytes.length - bomBytes, charset);
        int zero = text.indexOf('\0');
        if (zero >= 0 || text.startsWith("{\\rtf")) {
            reportNotText(text, Math.max(zero, 0));
            return null;
        }
        if (text.indexOf(REPLACEMENT) >= 0) {
            ByteBuffer input = ByteBuffer.wrap(bytes, bomBytes, bytes.length - bomBytes);
            CharBuffer good = CharBuffer.allocate(text.length());
            if (charset.newDecoder().decode(input, good, true).isError()) {
                reportBadByte(charset, text, good.position(), bytes[input.position()] & 0xFF);
                return null;
            }
        }
        return file(text);
    }

    Charset charset() {
        if (startsWith(0xFF, 0xFE, 0, 0)) {
            return Charset.forName("UTF-32LE");
        }
        if (startsWith(0, 0, 0xFE, 0xFF)) {
            return Charset.forName("UTF-32BE");
        }
        if (startsWith(0xFF, 0xFE)) {
            return StandardCharsets.UTF_16LE;
        }
        return startsWith(0xFE, 0xFF) ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }

    int bomBytes() {
        boolean unmarked = charset().equals(StandardCharsets.UTF_8) && !startsWith(0xEF, 0xBB, 0xBF);
        return unmarked ? 0 : "\uFEFF".getBytes(charset()).length;
    }

    private void reportBadByte(Charset charset, String text, int offset, int value) {
        diagnostics.report(
                FileCode.BAD_ENCODING,
                spanAt(text, offset),
                "`" + name + "` is not valid " + charset.name(),
                String.format(Locale.ROOT, "the byte %02X is no character here", value),
                charset.equals(StandardCharsets.UTF_8)
                        ? "it may be in an older encoding, such as Windows-1252; " + SAVE_AS_UTF_8
                        : "it may have been cut short; " + SAVE_AS_UTF_8);
    }

    private void reportNotText(String text, int offset) {
        String what = "is not a text file";
        if (text.startsWith("{\\rtf")) {
            what = "is rich text, with formatting in it";
        } else if (startsWith('P', 'K', 3, 4)) {
            what = "is a zip archive or a word processor's document";
        } else if (looksLikeUtf16()) {
            what = "looks like UTF-16, but has no byte order mark to say so";
        }
        // What follows the first zero byte is not worth showing.
        boolean zero = text.charAt(offset) == 0;
        diagnostics.report(
                FileCode.NOT_TEXT,
                spanAt(zero ? text.substring(0, offset + 1) : text, offset),
                "`" + name + "` " + what,
                zero ? "text never has a zero byte" : "",
                SAVE_AS_UTF_8);
    }

    /** In UTF-16, every other byte of ASCII text is zero. */
    private boolean looksLikeUtf16() {
        int pairs = Math.min(bytes.length / 2, 32);
        int firstZero = 0;
        int secondZero = 0;
        for (int i = 0; i < pairs; i++) {
            firstZero += bytes[2 * i] == 0 ? 1 : 0;
            secondZero += bytes[2 * i + 1] == 0 ? 1 : 0;
        }
        return Math.min(firstZero, secondZero) == 0 && Math.max(firstZero, secondZero) > pairs / 2;
    }

    private Span spanAt(String text, int offset) {
        SourceFile file = file(text);
        int start = withLineFeeds(text.substring(0, offset)).length();
        return new Span(file, start, Math.min(start + 1, file.text().length()));
    }

    private SourceFile file(String text) {
        return new SourceFile(name, withLineFeeds(text));
    }

    private static String withLineFeeds(String text) {
        return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
    }

    private boolean startsWith(int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == bytes.length || (bytes[i] & 0xFF) != prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
