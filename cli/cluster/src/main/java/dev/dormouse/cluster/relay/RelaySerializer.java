package dev.dormouse.cluster.relay;

import dev.dormouse.cluster.relay.LinkEvent.Close;
import dev.dormouse.cluster.relay.LinkEvent.Frame;
import dev.dormouse.cluster.relay.LinkEvent.Opened;
import dev.dormouse.cluster.relay.RelayMessage.Batch;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.runtime.Link;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pekko.serialization.SerializerWithStringManifest;

/**
 * The bytes of each {@link RelayMessage}. Two releases share a cluster during an upgrade, so a message may only gain
 * fields at its end, which older nodes ignore.
 */
public final class RelaySerializer extends SerializerWithStringManifest {
    private static final int IDENTIFIER = 0x646f726d;
    private static final int MAX_HEADER_BYTES = 17;

    @Override
    public int identifier() {
        return IDENTIFIER;
    }

    @Override
    public String manifest(Object message) {
        return message instanceof Batch ? "B" : "O";
    }

    /** At least as many bytes as the event takes in a batch. */
    static int maxBytes(LinkEvent event) {
        if (event instanceof Frame frame) {
            return MAX_HEADER_BYTES + frame.bytes().length;
        }
        return MAX_HEADER_BYTES
                + (event instanceof Close close ? 3 * close.detail().length() : 0);
    }

    @Override
    public byte[] toBinary(Object message) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            if (message instanceof Batch batch) {
                writeEvents(batch.toRooms(), out);
                writeEvents(batch.toSockets(), out);
            } else {
                Open open = (Open) message;
                out.writeUTF(open.room());
                out.writeLong(open.link());
                out.writeInt(open.patchBytes());
            }
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void writeEvents(List<LinkEvent> events, DataOutputStream out) throws IOException {
        out.writeInt(events.size());
        for (LinkEvent event : events) {
            out.writeLong(event.link());
            if (event instanceof Frame frame) {
                out.writeByte('F');
                out.writeInt(frame.sequence());
                out.writeInt(frame.bytes().length);
                out.write(frame.bytes());
            } else if (event instanceof Close close) {
                out.writeByte('C');
                out.writeInt(close.reason().code());
                out.writeUTF(close.detail());
            } else {
                out.writeByte('A');
            }
        }
    }

    /** Pekko logs a {@link NotSerializableException}, drops that message and keeps the connection. */
    @Override
    public Object fromBinary(byte[] bytes, String manifest) throws NotSerializableException {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            return switch (manifest) {
                case "B" -> new Batch(readEvents(in), readEvents(in));
                case "O" -> new Open(in.readUTF(), in.readLong(), in.readInt());
                default -> throw new IOException("its kind is unknown");
            };
        } catch (IOException e) {
            throw new NotSerializableException("cannot read a message of kind `" + manifest + "`: " + e);
        }
    }

    private static List<LinkEvent> readEvents(DataInputStream in) throws IOException {
        List<LinkEvent> events = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            long link = in.readLong();
            events.add(
                    switch (in.readByte()) {
                        case 'F' -> new Frame(link, in.readInt(), readFrame(in));
                        case 'C' -> new Close(link, Link.Reason.ofCode(in.readInt()), in.readUTF());
                        case 'A' -> new Opened(link);
                        default -> throw new IOException("an event's kind is unknown");
                    });
        }
        return events;
    }

    private static byte[] readFrame(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > in.available()) {
            throw new IOException("a frame is cut short");
        }
        return in.readNBytes(length);
    }
}
