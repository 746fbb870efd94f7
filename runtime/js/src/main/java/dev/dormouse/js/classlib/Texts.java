package dev.dormouse.js.classlib;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** JavaScript's functions on strings. */
public final class Texts {
    private Texts() {}

    @JSBody(
            params = {"text", "more"},
            script = "return text + more;")
    public static native String concat(String text, @Nullable String more);

    @JSBody(params = "letter", script = "return String.fromCharCode(letter);")
    public static native String of(int letter);

    @JSBody(
            params = {"value", "radix"},
            script = "return value.toString(radix);")
    public static native String digits(int value, int radix);

    @JSBody(params = "value", script = "return String(value);")
    public static native String digits(long value);

    @JSBody(params = "value", script = "return String(value);")
    public static native String digits(double value);

    @JSBody(params = "text", script = "return text.toLowerCase();")
    public static native String toLowerCase(String text);

    @JSBody(
            params = {"text", "old", "replacement"},
            script = "return text.replaceAll(old, function () { return replacement; });")
    public static native String replace(String text, String old, String replacement);

    @JSBody(
            params = {"text", "part", "from"},
            script = "return text.indexOf(part, from);")
    public static native int indexOf(String text, String part, int from);

    @JSBody(
            params = {"text", "prefix"},
            script = "return text.startsWith(prefix);")
    public static native boolean startsWith(String text, String prefix);

    @JSBody(
            params = {"text", "suffix"},
            script = "return text.endsWith(suffix);")
    public static native boolean endsWith(String text, String suffix);

    /** Not by TextDecoder, which an engine outside a browser may lack. Invalid bytes give U+FFFD. */
    @JSBody(
            params = {"bytes", "start", "length"},
            script = """
            var unsigned = new Uint8Array(bytes.buffer, bytes.byteOffset + start, length), text = '';
            for (var at = 0; at < length; at += 8192) {
              text += String.fromCharCode.apply(null, unsigned.subarray(at, at + 8192));
            }
            try {
              return decodeURIComponent(escape(text));
            } catch (e) {
              return text.replace(/[\\x80-\\xff]/g, String.fromCharCode(0xFFFD));
            }""")
    public static native String utf8(Int8Array bytes, int start, int length);
}
