package dev.dormouse.runtime.internal.sync.room.replication;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.internal.sync.wire.Patch;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import org.jspecify.annotations.Nullable;

/** Makes the patches for one seated client, within its budget. */
public final class Downlink {
    /** With this budget, the quarter of a body reserved for variables is at least {@link VariablePacker#MIN_SPACE}. */
    public static final int MIN_PATCH_BYTES = 64;

    private static final byte[] NO_ENTRIES = {};

    /** A hidden browser tab's timers barely run, but the tab still answers patches, which keeps its link alive. */
    private static final long HEARTBEAT_MILLIS = 5_000;

    public final Outbox outbox;
    public final VariableFeed feed;
    public final SendWindow window = new SendWindow();

    private final Link link;
    private final int bodyBytes;
    private final int intervalMillis;
    private long lastSent;

    public Downlink(Link link, Outbox outbox, VariableFeed feed, int intervalMillis) {
        this.link = link;
        this.outbox = outbox;
        this.feed = feed;
        this.bodyBytes = link.patchBytes() - Patch.MAX_HEADER_BYTES;
        this.intervalMillis = intervalMillis;
    }

    /** Sends a patch if there is a body to send, a frame to echo, or a heartbeat is due. */
    public void flush(long nowMillis, long worldMillis, int echo, long heldMillis, boolean echoDue) {
        Patch.Body body = link.isReliable() ? null : window.takeOverdue(nowMillis);
        if (body == null) {
            body = nextBody(nowMillis);
        }
        if (body != null || echoDue || nowMillis - lastSent >= HEARTBEAT_MILLIS) {
            lastSent = nowMillis;
            link.send(new Patch(worldMillis, echo, heldMillis, body).encode());
        }
    }

    private Patch.@Nullable Body nextBody(long nowMillis) {
        VariablePacker packer = feed.packer;
        if (window.isFull() || (packer.isEmpty() && !outbox.hasMore())) {
            return null;
        }
        int keptForVariables = packer.isEmpty() ? 0 : bodyBytes / 4;
        byte[] stream = outbox.take(bodyBytes - keptForVariables - WireWriter.varintBytes(bodyBytes));
        int streamBytes = stream.length == 0 ? 0 : WireWriter.varintBytes(stream.length) + stream.length;
        byte[] entries = outbox.isWelcomeSent() ? packer.pack(bodyBytes - streamBytes, intervalMillis) : NO_ENTRIES;
        Patch.Body body = new Patch.Body(window.nextNumber(), stream, entries, packer.isEmpty());
        window.add(body, nowMillis);
        return body;
    }
}
