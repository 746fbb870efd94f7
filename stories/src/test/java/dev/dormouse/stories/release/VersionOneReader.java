package dev.dormouse.stories.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * Reads one link's patches as version 1 of the protocol describes them, with none of the runtime's code. Like a client
 * of that version, it skips the messages and the trailing fields that it does not know.
 */
final class VersionOneReader {
    /**
     * The fields of each kind of message: {@code b} a bool, {@code n} a number, {@code t} a text, and a list in
     * brackets. A capital is read but not shown, since counters and the wording of a fault may change.
     */
    private static final Map<Integer, String> FIELDS = Map.of(
            1, "bbtttnn[tbb]",
            2, "t[nt[t]]b",
            3, "nb",
            4, "[tb]",
            5, "nnNNNN",
            6, "ntt[t]",
            7, "nttt",
            8, "nt",
            9, "nttTttnn");

    private static final int HAS_BODY = 1;
    private static final int HAS_STREAM = 2;

    private final ByteBuffer stream = ByteBuffer.allocate(1 << 16).limit(0);
    private final Map<Long, ByteArrayOutputStream> fragments = new HashMap<>();

    List<String> read(byte[] patch) {
        ByteBuffer in = ByteBuffer.wrap(patch).order(ByteOrder.LITTLE_ENDIAN);
        int flags = in.get();
        List<String> told = new ArrayList<>();
        told.add("flags " + flags + ", time " + number(in) + ", echo " + in.get() + ", held " + number(in));
        if ((flags & HAS_BODY) != 0) {
            told.add("body " + in.getShort());
        }
        if ((flags & HAS_STREAM) != 0) {
            stream.compact().put(bytes(in, number(in))).flip();
            readMessages(told);
        }
        while (in.hasRemaining()) {
            readEntry(number(in), in, told);
        }
        return told;
    }

    private void readMessages(List<String> told) {
        while (hasWholeMessage()) {
            ByteBuffer message = ByteBuffer.wrap(bytes(stream, number(stream)));
            int kind = message.get();
            if (FIELDS.containsKey(kind)) {
                told.add("message " + kind + " " + fields(FIELDS.get(kind), message));
            }
        }
    }

    private boolean hasWholeMessage() {
        ByteBuffer ahead = stream.duplicate();
        return ahead.remaining() >= 2 && number(ahead) <= ahead.remaining();
    }

    private void readEntry(long variable, ByteBuffer in, List<String> told) {
        long head = number(in);
        long n = head / 4;
        if (head % 4 != 3) {
            told.add("variable " + variable + " " + head + " " + (head % 4 == 0 ? "" : payload(head, in)));
            return;
        }
        fragments.computeIfAbsent(variable, id -> new ByteArrayOutputStream()).writeBytes(bytes(in, n / 2));
        if (n % 2 == 1) {
            readEntry(variable, ByteBuffer.wrap(fragments.remove(variable).toByteArray()), told);
        }
    }

    private static String payload(long head, ByteBuffer in) {
        if (head % 4 == 1) {
            return new String(bytes(in, head / 4), UTF_8);
        }
        return switch ((int) (head / 4)) {
            case 2 -> HexFormat.of().formatHex(bytes(in, Float.BYTES));
            case 3 -> fields("[ttn][t]", in).toString();
            case 4 -> fields("t", in).toString();
            default -> "";
        };
    }

    private static List<Object> fields(String layout, ByteBuffer in) {
        List<Object> shown = new ArrayList<>();
        int at = 0;
        while (at < layout.length()) {
            char type = layout.charAt(at++);
            if (type == '[') {
                int end = closingBracket(layout, at);
                for (long count = number(in); count > 0; count--) {
                    shown.add(fields(layout.substring(at, end), in));
                }
                at = end + 1;
            } else {
                long number = number(in);
                Object field = Character.toLowerCase(type) == 't' ? new String(bytes(in, number), UTF_8) : number;
                shown.add(Character.isLowerCase(type) ? field : "_");
            }
        }
        return shown;
    }

    private static int closingBracket(String layout, int from) {
        int at = from;
        while (layout.charAt(at) != ']') {
            at = layout.charAt(at) == '[' ? closingBracket(layout, at + 1) + 1 : at + 1;
        }
        return at;
    }

    private static long number(ByteBuffer in) {
        byte next = in.get();
        return next >= 0 ? next : (next & 0x7f) | (number(in) << 7);
    }

    private static byte[] bytes(ByteBuffer in, long count) {
        byte[] bytes = new byte[(int) count];
        in.get(bytes);
        return bytes;
    }
}
