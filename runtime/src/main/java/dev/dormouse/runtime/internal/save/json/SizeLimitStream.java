package dev.dormouse.runtime.internal.save.json;

import java.io.IOException;
import java.io.OutputStream;

/** Discards what is written, and throws once the total passes a limit. */
final class SizeLimitStream extends OutputStream {
    private long room;

    SizeLimitStream(long bytes) {
        room = bytes;
    }

    @Override
    public void write(int unused) throws IOException {
        take(1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        take(length);
    }

    private void take(int bytes) throws IOException {
        room -= bytes;
        if (room < 0) {
            throw new IOException("no room left");
        }
    }
}
