package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.cli.play.Mailbox;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** Plays a session for a person: the story scrolls by above, while the choices and the typing stay at the bottom. */
public final class TerminalPlayer {
    /** The gap above the choices, the status, the typing, and a row of story. */
    private static final int ROWS_BESIDE_CHOICES = 5;

    private static final long COUNTDOWN_MILLIS = 200;

    private final Session session;
    private final boolean coloured;
    private final Mailbox<LivePrompt.Entry> mailbox = new Mailbox<>();
    private final Completions completions = new Completions();
    private final TerminalOutput output = new TerminalOutput();
    private final Renderer renderer;
    private final Scrollback scrollback;
    private final CommandInterpreter interpreter;
    private boolean started;
    private OfferedChoices shownOffer = OfferedChoices.NONE;

    public TerminalPlayer(Session session, boolean coloured) {
        this.session = session;
        this.coloured = coloured;
        this.renderer = new Renderer(new Palette(coloured), output);
        this.scrollback = new Scrollback(renderer, output);
        this.interpreter = new CommandInterpreter(session, scrollback);
    }

    /** Starts the session ahead of {@link #play}, so that there is something to read while JLine loads. */
    void showOpening(Console console, int columns) {
        output.printTo(console, columns);
        try {
            start();
        } finally {
            scrollback.flush();
        }
    }

    private void start() {
        if (!started) {
            started = true;
            session.start(scrollback, mailbox);
        }
    }

    /** Returns when play is over or the player leaves. */
    public void play(Terminal terminal) throws InterruptedException {
        LivePrompt prompt = new LivePrompt(terminal, completions, coloured, mailbox);
        output.printAbove(prompt);
        try (Keyboard keyboard = new Keyboard(prompt, mailbox)) {
            start();
            readAndAnswer(keyboard, prompt);
            if (interpreter.hasQuit()) {
                scrollback.typed("");
            } else if (session.exitStatus() != ExitStatus.STORY_FAULT) {
                scrollback.note("The end.");
            }
        } finally {
            scrollback.flush();
        }
    }

    private void readAndAnswer(Keyboard keyboard, LivePrompt prompt) throws InterruptedException {
        boolean answered = true;
        while (!interpreter.hasQuit()) {
            long waitMillis = session.poll();
            if (session.isOver()) {
                return;
            }
            layOut(prompt);
            if (scrollback.flush() || answered) {
                completions.refresh(session);
            }
            if (answered) {
                keyboard.requestLine();
            }
            LivePrompt.Entry entry =
                    mailbox.take(shownOffer.deadline() == null ? waitMillis : Math.min(waitMillis, COUNTDOWN_MILLIS));
            answered = entry != null;
            if (entry != null && !entry.line().isBlank()) {
                scrollback.typed(entry.line());
                interpreter.submit(entry.line(), entry.seen());
            }
        }
    }

    private void layOut(LivePrompt prompt) {
        OfferedChoices offer = session.offer();
        boolean changed = !offer.matches(shownOffer);
        List<AttributedString> choices = renderer.choices(offer);
        List<AttributedString> rows = new ArrayList<>(List.of(AttributedString.EMPTY));
        if (choices.size() + ROWS_BESIDE_CHOICES > prompt.getTerminal().getRows()) {
            // A prompt cannot scroll, but the transcript can.
            if (changed && offer.isOpen()) {
                scrollback.addMessage(choices);
            }
        } else if (offer.isOpen()) {
            rows.addAll(choices);
            rows.add(AttributedString.EMPTY);
        }
        Duration deadline = offer.deadline();
        long millisLeft = deadline == null ? 0 : deadline.minus(session.now()).toMillis();
        if (millisLeft > 0) {
            rows.addAll(renderer.note((millisLeft + 999) / 1000 + " s left to choose."));
        }
        String status = session.status();
        if (!status.isEmpty()) {
            rows.addAll(renderer.note(status));
        }
        rows.add(renderer.caret());
        shownOffer = offer;
        prompt.show(rows, offer);
    }
}
