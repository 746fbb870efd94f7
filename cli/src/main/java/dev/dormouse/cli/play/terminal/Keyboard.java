package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.play.Mailbox;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.PlayerCommand;
import java.io.IOError;
import java.util.concurrent.Semaphore;
import org.jline.reader.EndOfFileException;
import org.jline.reader.UserInterruptException;
import org.jspecify.annotations.Nullable;

/** Reads lines on a thread of its own, so that the story can go on meanwhile. */
final class Keyboard implements AutoCloseable {
    /** Ctrl-C, Ctrl-D and the loss of the terminal all count as {@code :quit}. */
    private static final LivePrompt.Entry QUIT = new LivePrompt.Entry(PlayerCommand.QUIT.word(), OfferedChoices.NONE);

    private final LivePrompt prompt;
    private final Mailbox<LivePrompt.Entry> mailbox;
    private final Semaphore linesWanted = new Semaphore(0);
    private final Thread thread = new Thread(this::readLines, "keyboard");
    private volatile @Nullable CommandFailure failure;

    Keyboard(LivePrompt prompt, Mailbox<LivePrompt.Entry> mailbox) {
        this.prompt = prompt;
        this.mailbox = mailbox;
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * Asks for one line to be read and posted. Keys typed earlier stay buffered, so they apply to the choices shown
     * next.
     */
    void requestLine() {
        linesWanted.release();
    }

    private void readLines() {
        try {
            while (true) {
                linesWanted.acquire();
                mailbox.post(readLine());
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private LivePrompt.Entry readLine() {
        try {
            return prompt.read();
        } catch (UserInterruptException | EndOfFileException | IOError hangUp) {
            return QUIT;
        } catch (RuntimeException | Error thrown) {
            failure = CommandFailure.of(thrown);
            return QUIT;
        }
    }

    /** Takes the prompt off the screen. */
    @Override
    public void close() {
        try {
            // JLine swallows an interrupt that finds it reading, so one may not be enough.
            while (thread.isAlive()) {
                thread.interrupt();
                thread.join(10);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (failure != null) {
            throw failure;
        }
    }
}
