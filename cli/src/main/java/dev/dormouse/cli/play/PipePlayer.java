package dev.dormouse.cli.play;

import dev.dormouse.cli.console.Console;

/** Plays a session from lines on standard input, answering each before it takes the next. */
public final class PipePlayer {
    private final Session session;
    private final Console console;
    private final PipeView view;
    private final CommandInterpreter interpreter;
    private final Mailbox<InputLines.Input> mailbox = new Mailbox<>();
    private OfferedChoices shown = OfferedChoices.NONE;

    public PipePlayer(Session session, Console console, boolean json) {
        this.session = session;
        this.console = console;
        this.view = json ? new JsonView(console) : new PlainView(console);
        this.interpreter = new CommandInterpreter(session, view);
    }

    /** Returns when play, or the input, is over. */
    public void play() throws InterruptedException {
        session.start(view, mailbox);
        ready();
        Thread reader = new Thread(new InputLines(console.in(), mailbox), "input");
        reader.setDaemon(true);
        reader.start();
        try {
            answerInput();
        } finally {
            reader.interrupt();
        }
    }

    private void answerInput() throws InterruptedException {
        while (!interpreter.hasQuit()) {
            long waitMillis = poll();
            InputLines.Input input = hasStopped() ? new InputLines.End() : mailbox.take(waitMillis);
            if (input instanceof InputLines.End) {
                return;
            } else if (input instanceof InputLines.Text text) {
                interpreter.submit(text.line(), shown);
                ready();
            } else if (input instanceof InputLines.InvalidLine invalid) {
                view.problem(invalid.problem());
                ready();
            }
        }
    }

    private long poll() {
        long waitMillis = session.poll();
        OfferedChoices offer = offer();
        if (!offer.matches(shown)) {
            shown = offer;
            view.update(offer);
        }
        console.flush();
        return waitMillis;
    }

    private void ready() {
        shown = offer();
        view.ready(shown);
        console.flush();
    }

    private OfferedChoices offer() {
        return hasStopped() ? OfferedChoices.NONE : session.offer();
    }

    private boolean hasStopped() {
        return !view.readsAfterEnd() && session.isOver();
    }
}
