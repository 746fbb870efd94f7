package dev.dormouse.runtime.internal.sync.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.runtime.Value;

/** Ink values as bytes. Each starts with a head: a number whose low two bits say what the rest of it means. */
public final class ValueCodec {
    private static final int INT = 0;
    private static final int STRING = 1;
    private static final int OTHER = 2;
    private static final int FRAGMENT = 3;

    private static final int FALSE = 0;
    private static final int TRUE = 1;
    private static final int FLOAT = 2;
    private static final int LIST = 3;
    private static final int DIVERT = 4;
    private static final int NONE = 5;
    private static final int TIME = 6;

    private ValueCodec() {}

    public static byte[] encode(Value value) {
        WireWriter out = new WireWriter();
        if (value instanceof Value.IntValue number) {
            out.varint(head(INT, zigzag(number.value())));
        } else if (value instanceof Value.StringValue string) {
            byte[] text = string.value().getBytes(UTF_8);
            out.varint(head(STRING, text.length)).raw(text);
        } else if (value instanceof Value.BoolValue bool) {
            out.varint(head(OTHER, bool.value() ? TRUE : FALSE));
        } else if (value instanceof Value.FloatValue number) {
            int bits = Float.floatToIntBits(number.value());
            out.varint(head(OTHER, FLOAT)).u16(bits).u16(bits >> 16);
        } else if (value instanceof Value.ListValue list) {
            out.varint(head(OTHER, LIST))
                    .list(
                            list.items(),
                            item -> out.text(item.list()).text(item.name()).varint(zigzag(item.value())))
                    .list(list.origins(), out::text);
        } else if (value instanceof Value.DivertValue divert) {
            out.varint(head(OTHER, DIVERT)).text(divert.path());
        } else {
            out.varint(head(OTHER, NONE));
        }
        return out.toBytes();
    }

    /** A time that is too large for a number on the wire, some 9,000 years, goes as a float. */
    public static byte[] encodeTime(long millis) {
        long zigzag = (millis << 1) ^ (millis >> 63);
        return zigzag > WireWriter.MAX_VARINT
                ? encode(asFloat(millis))
                : new WireWriter().varint(head(OTHER, TIME)).varint(zigzag).toBytes();
    }

    public static boolean isTime(long head) {
        return head == head(OTHER, TIME);
    }

    /** Reads the milliseconds that follow a time's head. */
    public static long decodeTime(WireReader in) {
        long zigzag = in.varint();
        return (zigzag >> 1) ^ -(zigzag & 1);
    }

    public static Value asFloat(long millis) {
        return Value.of((float) (millis / 1000.0));
    }

    /** Version 1 has no times. Any other value is returned as the same array. */
    public static byte[] forVersionOne(byte[] encoded) {
        WireReader in = new WireReader(encoded);
        return isTime(in.varint()) ? encode(asFloat(decodeTime(in))) : encoded;
    }

    public static Value decode(long head, WireReader in) {
        long rest = head >> 2;
        return switch ((int) head & 3) {
            case INT -> Value.of(unzigzag(rest));
            case STRING -> Value.of(in.text(rest));
            case OTHER -> decodeOther(rest, in);
            default -> throw new MalformedException("a fragment holds another fragment");
        };
    }

    private static Value decodeOther(long type, WireReader in) {
        return switch ((int) Math.min(type, Integer.MAX_VALUE)) {
            case FALSE -> Value.of(false);
            case TRUE -> Value.of(true);
            case FLOAT -> new Value.FloatValue(Float.intBitsToFloat(in.u16() | in.u16() << 16));
            case LIST ->
                new Value.ListValue(
                        in.list(() -> new Value.ListItem(in.text(), in.text(), unzigzag(in.varint()))),
                        in.list(in::text));
            case DIVERT -> Value.divert(in.text());
            case NONE -> Value.none();
            default -> throw new MalformedException("there is no value of type " + type);
        };
    }

    /** The head of a piece of an encoded value that is too large for one patch. */
    public static long fragmentHead(int length, boolean last) {
        return head(FRAGMENT, 2L * length + (last ? 1 : 0));
    }

    public static boolean isFragment(long head) {
        return (head & 3) == FRAGMENT;
    }

    public static boolean isLastFragment(long head) {
        return (head & 4) != 0;
    }

    public static long fragmentLength(long head) {
        return head >> 3;
    }

    private static long head(int kind, long rest) {
        return rest << 2 | kind;
    }

    private static long zigzag(int value) {
        return Integer.toUnsignedLong((value << 1) ^ (value >> 31));
    }

    private static int unzigzag(long value) {
        return (int) (value >> 1) ^ -(int) (value & 1);
    }
}
