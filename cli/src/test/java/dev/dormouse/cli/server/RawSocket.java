package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** A WebSocket client on a plain socket, since a library will not send invalid frames. */
final class RawSocket implements AutoCloseable {
    static final int FINAL = 0x80;
    static final int TEXT = 1;
    static final int BINARY = 2;
    static final int CLOSE = 8;
    static final int PING = 9;

    private static final int MASKED = 0x80;
    private static final int LONG_LENGTH = 126;

    /** The first line of the server's answer. */
    final String status;

    private final Socket socket;
    private final DataInputStream in;

    RawSocket(int port, String room) throws IOException {
        this(port, room, "Host: 127.0.0.1:" + port + "\r\n");
    }

    RawSocket(int port, String room, String headers) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(1_000 * Await.SECONDS);
        in = new DataInputStream(socket.getInputStream());
        String request = "GET /" + room + " HTTP/1.1\r\n" + headers + "Upgrade: websocket\r\nConnection: Upgrade\r\n"
                + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
        socket.getOutputStream().write(request.getBytes(UTF_8));
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        while (!answer.toString(UTF_8).endsWith("\r\n\r\n")) {
            answer.write(in.readByte());
        }
        status = answer.toString(UTF_8).lines().findFirst().orElseThrow();
    }

    /** Asks for a seat as Ann, with the example in docs/games/protocol.md. */
    void sendHello() throws IOException {
        send(
                FINAL | BINARY,
                HexFormat.of().parseHex("000100" + "00112233445566778899aabbccddeeff" + "2a0100" + "03416e6e"));
    }

    /** The mask is all zeros. */
    void send(int firstByte, byte[] payload) throws IOException {
        ByteBuffer frame = ByteBuffer.allocate(8 + payload.length).put((byte) firstByte);
        if (payload.length < LONG_LENGTH) {
            frame.put((byte) (MASKED | payload.length));
        } else {
            frame.put((byte) (MASKED | LONG_LENGTH)).putShort((short) payload.length);
        }
        frame.putInt(0).put(payload);
        socket.getOutputStream().write(frame.array(), 0, frame.position());
    }

    /** Skips to the next frame with that opcode, and returns its payload. */
    byte[] await(int opcode) throws IOException {
        while (true) {
            int first = in.readUnsignedByte();
            int length = in.readUnsignedByte();
            byte[] payload = in.readNBytes(length == LONG_LENGTH ? in.readUnsignedShort() : length);
            if (first == (FINAL | opcode)) {
                return payload;
            }
        }
    }

    /** Such as {@code 4010 a frame may have 512 bytes}. */
    String awaitClose() throws IOException {
        ByteBuffer payload = ByteBuffer.wrap(await(CLOSE));
        return payload.getShort() + " " + UTF_8.decode(payload);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
