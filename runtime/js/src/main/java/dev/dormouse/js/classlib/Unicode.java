package dev.dormouse.js.classlib;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What JavaScript knows about a character. */
public final class Unicode {
    /** The general categories, each at the number that {@link Character#getType} has for it. Java skips 17. */
    private static final JSObject CATEGORIES =
            groups("Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf Cn Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf");

    private static final byte[] LATIN = new byte[0x250];

    private Unicode() {}

    public static int category(int letter) {
        if (letter >= LATIN.length) {
            return firstGroup(CATEGORIES, letter);
        } else if (LATIN[letter] == 0) {
            LATIN[letter] = (byte) firstGroup(CATEGORIES, letter);
        }
        return LATIN[letter];
    }

    @JSBody(
            params = "letter",
            script = "return new RegExp('\\\\p{Ideographic}', 'u').test(String.fromCodePoint(letter));")
    public static native boolean isIdeograph(int letter);

    @JSBody(params = "letter", script = "return String.fromCodePoint(letter).toLowerCase().codePointAt(0);")
    public static native int toLowerCase(int letter);

    /** A letter whose capital is several letters stays as it is. */
    @JSBody(
            params = "letter",
            script =
                    "var small = String.fromCodePoint(letter), big = small.toUpperCase(); return big.length > small.length ? letter : big.codePointAt(0);")
    public static native int toUpperCase(int letter);

    @JSBody(
            params = "names",
            script = "return new RegExp('(\\\\p{' + names.replaceAll(' ', '})|(\\\\p{') + '})', 'u');")
    private static native JSObject groups(String names);

    @JSBody(
            params = {"groups", "letter"},
            script = "var text = String.fromCodePoint(letter); return groups.exec(text).indexOf(text, 1) - 1;")
    private static native int firstGroup(JSObject groups, int letter);
}
