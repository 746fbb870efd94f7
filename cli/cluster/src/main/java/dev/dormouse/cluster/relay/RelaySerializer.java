package dev.dormouse.cluster.relay;

import dev.dormouse.cluster.relay.RelayMessage.Close;
import dev.dormouse.cluster.relay.RelayMessage.Frame;
import dev.dormouse.cluster.relay.RelayMessage.Frames;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.cluster.relay.RelayMessage.Opened;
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

    @Override
    public int identifier() {
        return IDENTIFIER;
    }

    @Override
    public String manifest(Object message) {
        if (message instanceof Frames) {
            return "F";
        } else if (message instanceof Open) {
            return "O";
        }
        return message instanceof Opened ? "A" : "C";
    }

    @Override
    public byte[] toBinary(Object message) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            if (message instanceof Frames batch) {
                writeFrames(batch.frames(), out);
            } else if (message instanceof Open open) {
                out.writeUTF(open.room());
                out.writeLong(open.link());
                out.writeInt(open.patchBytes());
            } else if (message instanceof Opened opened) {
                out.writeLong(opened.link());
            } else {
                Close close = (Close) message;
                out.writeLong(close.link());
                out.writeInt(close.reason().code());
                out.writeUTF(close.detail());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void writeFrames(List<Frame> frames, DataOutputStream out) throws IOException {
        out.writeInt(frames.size());
        for (Frame frame : frames) {
            out.writeLong(frame.link());
            out.writeInt(frame.sequence());
            out.writeInt(frame.bytes().length);
            out.write(frame.bytes());
        }
    }

    /** Pekko logs a {@link NotSerializableException}, drops that message and keeps the connection. */
    @Override
    public Object fromBinary(byte[] bytes, String manifest) throws NotSerializableException {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            return switch (manifest) {
                case "F" -> new Frames(readFrames(in));
                case "O" -> new Open(in.readUTF(), in.readLong(), in.readInt());
                case "A" -> new Opened(in.readLong());
                case "C" -> new Close(in.readLong(), Link.Reason.ofCode(in.readInt()), in.readUTF());
                default -> throw new IOException("its kind is unknown");
            };
        } catch (IOException e) {
            throw new NotSerializableException("cannot read a message of kind `" + manifest + "`: " + e);
        }
    }

    private static List<Frame> readFrames(DataInputStream in) throws IOException {
        List<Frame> frames = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            long link = in.readLong();
            int sequence = in.readInt();
            int length = in.readInt();
            if (length < 0 || length > in.available()) {
                throw new IOException("a frame is cut short");
            }
            frames.add(new Frame(link, sequence, in.readNBytes(length)));
        }
        return frames;
    }
}
