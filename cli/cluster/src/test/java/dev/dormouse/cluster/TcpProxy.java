package dev.dormouse.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Passes each connection to the first of some loopback ports that accepts it, as a load balancer does. */
public final class TcpProxy implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ServerSocket listener = new ServerSocket(0, 50, LOOPBACK);
    private final List<Integer> targets;
    private final AtomicBoolean loseAnswer = new AtomicBoolean();
    private volatile String trigger;

    public TcpProxy(List<Integer> targets) throws IOException {
        this.targets = List.copyOf(targets);
        inBackground(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** Breaks the connection in place of answering the next request that contains this ASCII text. */
    public void loseAnswerTo(String text) {
        trigger = text;
    }

    public boolean hasLostAnswer() {
        return trigger == null && !loseAnswer.get();
    }

    private void accept() {
        try {
            while (true) {
                connect(listener.accept());
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void connect(Socket client) throws IOException {
        for (int target : targets) {
            try {
                Socket server = new Socket(LOOPBACK, target);
                inBackground(() -> copy(client, server, true));
                inBackground(() -> copy(server, client, false));
                return;
            } catch (IOException refused) {
                // The next one may be running.
            }
        }
        client.close();
    }

    private void copy(Socket from, Socket to, boolean isRequest) {
        byte[] buffer = new byte[16 << 10];
        try (from;
                to) {
            to.setTcpNoDelay(true);
            for (int length = from.getInputStream().read(buffer);
                    length >= 0;
                    length = from.getInputStream().read(buffer)) {
                String text = trigger;
                if (isRequest && text != null && new String(buffer, 0, length, ISO_8859_1).contains(text)) {
                    loseAnswer.set(true);
                    trigger = null;
                } else if (!isRequest && loseAnswer.getAndSet(false)) {
                    return;
                }
                to.getOutputStream().write(buffer, 0, length);
            }
        } catch (IOException broken) {
            // Closing both sockets passes that on.
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "proxy");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
