package dev.dormouse.js.classlib;

import org.teavm.jso.JSBody;

/** What Java asks of its platform. */
public final class Host {
    private Host() {}

    /** JavaScript cannot ask for its heap's size. The default limits follow from this one, which a phone can give. */
    public static long maxMemory(Runtime unused) {
        return 512L << 20;
    }

    @JSBody(
            params = "letter",
            script = "return new RegExp('\\\\p{Ideographic}', 'u').test(String.fromCodePoint(letter));")
    private static native boolean hasIdeographicProperty(int letter);

    public static boolean isIdeographic(int letter) {
        return letter >= 0x3006 && hasIdeographicProperty(letter);
    }
}
