package dev.dormouse.js.classlib;

import org.teavm.jso.JSBody;

/** Java's casts. TeaVM's own do not round to a float, and wrap around or throw where Java gives the nearest value. */
public final class Casts {
    private Casts() {}

    @JSBody(params = "value", script = "return Math.fround(value);")
    public static native float intToFloat(int value);

    public static float longToFloat(long value) {
        return Floats.parseFloat(Long.toString(value));
    }

    public static int floatToInt(float value) {
        return doubleToInt(value);
    }

    @JSBody(params = "value", script = "return Math.max(-2147483648, Math.min(2147483647, value)) | 0;")
    public static native int doubleToInt(double value);

    public static long floatToLong(float value) {
        return doubleToLong(value);
    }

    public static long doubleToLong(double value) {
        if (Math.abs(value) < 0x1p63) {
            return (long) value;
        }
        return Double.isNaN(value) ? 0 : value < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
}
