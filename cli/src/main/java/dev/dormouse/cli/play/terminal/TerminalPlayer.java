package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.cli.play.Mailbox;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.Session;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;

/** Plays a session for a person: the story scrolls by above, while the choices and the typing stay at the bottom. */
public final class TerminalPlayer {
    /** The gap above the choices, the status, the typing, and a row of story. */
    private static final int ROWS_BESIDE_CHOICES = 5;

    private final Session session;
    private final boolean coloured;
    private final Mailbox<LivePrompt.Entry> mailbox = new Mailbox<>();
    private final Completions completions = new Completions();
    private final TerminalOutput page = new TerminalOutput();
    private final Renderer typesetter;
    private final Scrollback transcript;
    private final CommandInterpreter interpreter;
    private boolean started;
    private OfferedChoices shownOffer = OfferedChoices.NONE;
    private List<AttributedString> shownRows = List.of();

    public TerminalPlayer(Session session, boolean coloured) {
        this.session = session;
        this.coloured = coloured;
        this.typesetter = new Renderer(new Palette(coloured), page);
        this.transcript = new Scrollback(typesetter, page);
        this.interpreter = new CommandInterpreter(session, transcript);
    }

    /** Starts the session ahead of {@link #play}, so that there is something to read while JLine loads. */
    void showOpening(Console console, int columns) {
        page.printTo(console, columns);
        try {
            start();
        } finally {
            transcript.flush();
        }
    }

    private void start() {
        if (!started) {
            started = true;
            session.start(transcript, mailbox);
        }
    }

    /** Returns when play is over or the player leaves. */
    public void play(Terminal terminal) throws InterruptedException {
        LivePrompt prompt = new LivePrompt(terminal, completions, coloured, mailbox);
        page.printAbove(prompt);
        try (Keyboard keyboard = new Keyboard(prompt, mailbox)) {
            start();
            converse(keyboard, prompt);
            if (interpreter.hasQuit()) {
                transcript.typed("");
            } else if (session.exitStatus() == ExitStatus.FINE) {
                transcript.note("The end.");
            }
        } finally {
            transcript.flush();
        }
    }

    private void converse(Keyboard keyboard, LivePrompt prompt) throws InterruptedException {
        boolean answered = true;
        while (!interpreter.hasQuit()) {
            long waitMillis = session.poll();
            if (session.isOver()) {
                return;
            }
            layOut(prompt);
            if (transcript.flush() || answered) {
                completions.refresh(session);
            }
            if (answered) {
                keyboard.requestLine();
            }
            LivePrompt.Entry entry = mailbox.take(waitMillis);
            answered = entry != null;
            if (entry != null && !entry.line().isBlank()) {
                transcript.typed(entry.line());
                interpreter.submit(entry.line(), entry.seen());
            }
        }
    }

    private void layOut(LivePrompt prompt) {
        OfferedChoices offer = session.offer();
        boolean changed = !offer.matches(shownOffer);
        List<AttributedString> choices = typesetter.choices(offer);
        List<AttributedString> rows = new ArrayList<>(List.of(AttributedString.EMPTY));
        if (choices.size() + ROWS_BESIDE_CHOICES > prompt.getTerminal().getRows()) {
            // A prompt cannot scroll, but the transcript can.
            if (changed && offer.isOpen()) {
                transcript.remark(choices);
            }
        } else if (offer.isOpen()) {
            rows.addAll(choices);
            rows.add(AttributedString.EMPTY);
        }
        String status = session.status();
        if (!status.isEmpty()) {
            rows.addAll(typesetter.note(status));
        }
        rows.add(typesetter.caret());
        if (changed || !rows.equals(shownRows)) {
            shownOffer = offer;
            shownRows = rows;
            prompt.show(rows, offer);
        }
    }
}
