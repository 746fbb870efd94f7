package dev.dormouse.cli.terminal;

import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.play.Interpreter;
import dev.dormouse.cli.play.Mailbox;
import dev.dormouse.cli.play.Offer;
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
    private final Terminal terminal;
    private final Mailbox<LivePrompt.Entry> mailbox = new Mailbox<>();
    private final Completions completions = new Completions();
    private final Typesetter typesetter;
    private final LivePrompt prompt;
    private final Transcript transcript;
    private final Interpreter interpreter;
    private Offer shownOffer = Offer.NONE;
    private List<AttributedString> shownRows = List.of();

    public TerminalPlayer(Session session, Terminal terminal, boolean coloured) {
        this.session = session;
        this.terminal = terminal;
        this.typesetter = new Typesetter(new Palette(coloured), terminal::getColumns);
        this.prompt = new LivePrompt(terminal, completions, coloured, mailbox);
        this.transcript = new Transcript(typesetter, prompt::print);
        this.interpreter = new Interpreter(session, transcript);
    }

    /** Returns when play is over or the player leaves. */
    public void play() throws InterruptedException {
        try (Keyboard keyboard = new Keyboard(prompt, mailbox)) {
            session.start(transcript, mailbox);
            converse(keyboard);
            if (interpreter.hasQuit()) {
                transcript.typed("");
            } else if (session.exitStatus() == ExitStatus.FINE) {
                transcript.note("The end.");
            }
        } finally {
            transcript.flush();
        }
    }

    private void converse(Keyboard keyboard) throws InterruptedException {
        boolean answered = true;
        while (!interpreter.hasQuit()) {
            long waitMillis = session.poll();
            if (session.isOver()) {
                return;
            }
            layOutPrompt();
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

    private void layOutPrompt() {
        Offer offer = session.offer();
        boolean changed = !offer.matches(shownOffer);
        List<AttributedString> choices = typesetter.choices(offer);
        List<AttributedString> rows = new ArrayList<>(List.of(AttributedString.EMPTY));
        if (choices.size() + ROWS_BESIDE_CHOICES > terminal.getRows()) {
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
