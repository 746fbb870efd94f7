package dev.dormouse.runtime.internal.sync.client;

import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.Message;
import dev.dormouse.runtime.internal.sync.wire.MessageCodec;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import java.util.ArrayList;
import java.util.List;

/** Reassembles length-prefixed messages from the slices that patches carry. */
final class MessageStream {
    /** Far above what a story's limits allow; it bounds what a broken server can make a client hold. */
    static final int MAX_MESSAGE_BYTES = 1 << 24;

    private WireWriter part = new WireWriter();
    private boolean inLength = true;
    private long missing;

    /** Returns the messages that this slice completes. */
    List<Message> add(byte[] slice) {
        List<Message> messages = new ArrayList<>();
        int position = 0;
        while (position < slice.length) {
            if (inLength) {
                addToLength(slice[position++]);
                continue;
            }
            int taken = (int) Math.min(missing, slice.length - position);
            part.raw(slice, position, taken);
            position += taken;
            missing -= taken;
            if (missing == 0) {
                Message message = MessageCodec.decode(takePart());
                if (message != null) {
                    messages.add(message);
                }
                inLength = true;
            }
        }
        return messages;
    }

    private void addToLength(byte next) {
        part.u8(next);
        if (next >= 0 || part.size() > WireWriter.varintBytes(MAX_MESSAGE_BYTES)) {
            missing = new WireReader(takePart()).varint();
            inLength = false;
            if (missing == 0 || missing > MAX_MESSAGE_BYTES) {
                throw new MalformedException("a message claims to have " + missing + " bytes");
            }
        }
    }

    private byte[] takePart() {
        byte[] bytes = part.toBytes();
        part = new WireWriter();
        return bytes;
    }
}
