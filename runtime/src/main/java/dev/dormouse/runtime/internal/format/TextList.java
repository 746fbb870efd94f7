package dev.dormouse.runtime.internal.format;

import dev.dormouse.runtime.internal.program.InvalidBytecodeException;
import java.util.List;

/** A list of strings as bytes. */
public final class TextList {
    private TextList() {}

    public static byte[] encode(List<String> texts) {
        Encoder out = new Encoder();
        out.texts(texts);
        return out.finish();
    }

    /**
     * Reads what {@link #encode} gave.
     *
     * @throws IllegalArgumentException if the bytes are damaged
     */
    public static List<String> decode(byte[] bytes) {
        try {
            Decoder in = new Decoder(bytes);
            List<String> texts = in.texts();
            in.expectEnd();
            return texts;
        } catch (InvalidBytecodeException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
