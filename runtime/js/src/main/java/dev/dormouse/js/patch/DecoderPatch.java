package dev.dormouse.js.patch;

import dev.dormouse.js.classlib.Texts;
import org.teavm.jso.typedarrays.Int8Array;

/** Leaves Java's charsets out. */
public final class DecoderPatch {
    private DecoderPatch() {}

    static String utf8(byte[] bytes, int start, int length) {
        return Texts.utf8(Int8Array.fromJavaArray(bytes), start, length);
    }
}
