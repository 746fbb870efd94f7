package dev.dormouse.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.Problem;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Splits input into lines at LF, CR or CRLF, and posts them to a mailbox. It runs on its own thread. */
final class InputLines implements Runnable {
    static final int MAX_LINE_BYTES = 4 << 20;

    sealed interface Input {}

    record Text(String line) implements Input {}

    record InvalidLine(Problem problem) implements Input {}

    record End() implements Input {}

    private final InputStream in;
    private final Mailbox<Input> mailbox;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    InputLines(InputStream in, Mailbox<Input> mailbox) {
        this.in = new BufferedInputStream(in);
        this.mailbox = mailbox;
    }

    @Override
    public void run() {
        try {
            postLines();
            mailbox.post(new End());
        } catch (InterruptedException playIsOver) {
            Thread.currentThread().interrupt();
        }
    }

    private void postLines() throws InterruptedException {
        try {
            int previous = 0;
            for (int b = in.read(); b >= 0; previous = b, b = in.read()) {
                if (b == '\r' || (b == '\n' && previous != '\r')) {
                    mailbox.post(finishLine());
                } else if (b != '\n' && line.size() <= MAX_LINE_BYTES) {
                    line.write(b);
                }
            }
            if (line.size() > 0) {
                mailbox.post(finishLine());
            }
        } catch (IOException e) {
            mailbox.post(
                    new InvalidLine(CliCode.UNREADABLE_FILE.error("cannot read standard input: " + e.getMessage())));
        }
    }

    private Input finishLine() {
        byte[] bytes = line.toByteArray();
        line.reset();
        if (bytes.length > MAX_LINE_BYTES) {
            return new InvalidLine(CliCode.BAD_INPUT.error("the line is longer than " + MAX_LINE_BYTES + " bytes"));
        }
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            // A script saved on Windows starts with a byte order mark.
            return new Text(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (CharacterCodingException e) {
            return new InvalidLine(CliCode.BAD_INPUT.error("the line is not UTF-8 text"));
        }
    }
}
