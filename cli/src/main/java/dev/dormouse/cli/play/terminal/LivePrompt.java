package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.play.OfferedChoices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.jline.reader.Completer;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp;

/**
 * The line editor, under a prompt of several rows that another thread may replace at any moment. It extends JLine's
 * reader to use its lock, which keeps the prompt, the typed text and the screen consistent.
 */
final class LivePrompt extends LineReaderImpl {
    /** A line, and the choices that were on the screen when its first key was pressed. */
    record Entry(String line, OfferedChoices seen) {}

    private final boolean coloured;
    private final Runnable onResize;
    private AttributedString rows = AttributedString.EMPTY;
    private OfferedChoices shown = OfferedChoices.NONE;
    private OfferedChoices seen = OfferedChoices.NONE;

    LivePrompt(Terminal terminal, Completer completer, boolean coloured, Runnable onResize) {
        super(terminal, "dormouse", new HashMap<>());
        this.coloured = coloured;
        this.onResize = onResize;
        setCompleter(completer);
        // Turn off shell syntax: quotes, backslashes and `!` are ordinary characters here.
        setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(null));
        setOpt(Option.DISABLE_EVENT_EXPANSION);
        setOpt(Option.ERASE_LINE_ON_FINISH);
        unsetOpt(Option.INSERT_TAB);
        // Pasted lines are then entered one by one, as a script of picks should be.
        unsetOpt(Option.BRACKETED_PASTE);
        // An old pick's number would mean another choice now.
        setVariable(HISTORY_IGNORE, "0*:1*:2*:3*:4*:5*:6*:7*:8*:9*");
        getWidgets().put(CALLBACK_INIT, this::allowSuspending);
    }

    /** Blocks until a line is entered. */
    Entry read() {
        String line = readLine();
        lock.lock();
        try {
            return new Entry(line, seen);
        } finally {
            lock.unlock();
        }
    }

    /** Replaces the prompt, whose last row the typing continues. */
    void show(List<AttributedString> promptRows, OfferedChoices offer) {
        AttributedString joined = AttributedString.join(AttributedString.NEWLINE, promptRows);
        lock.lock();
        try {
            boolean changed = !offer.matches(shown) || !joined.equals(rows);
            shown = offer;
            rows = joined;
            if (changed && reading) {
                redisplay();
            }
        } finally {
            lock.unlock();
        }
    }

    /** Runs after every key, and once more, no longer reading, to erase the prompt. */
    @Override
    protected void redisplay(boolean flush) {
        lock.lock();
        try {
            if (reading) {
                // Not by way of setPrompt, which would read a story's `%` as a pattern.
                prompt = rows;
                if (buf.length() == 0) {
                    seen = shown;
                }
            }
            super.redisplay(flush);
        } finally {
            lock.unlock();
        }
    }

    /** JLine has colours of its own, in the list of completions. */
    @Override
    public AttributedString getDisplayedBufferWithPrompts(List<AttributedString> secondaryPrompts) {
        AttributedString all = super.getDisplayedBufferWithPrompts(secondaryPrompts);
        return coloured ? all : new AttributedString(all.toString());
    }

    @Override
    protected synchronized void handleSignal(Terminal.Signal signal) {
        boolean resumed = signal == Terminal.Signal.CONT;
        lock.lock();
        try {
            if (resumed) {
                // The shell has written since, so what JLine remembers of the screen is no longer there.
                display = new Display(terminal, false);
            }
            super.handleSignal(signal);
            if (resumed) {
                allowSuspending();
            } else if (signal == Terminal.Signal.WINCH && reading) {
                erase();
            }
        } finally {
            lock.unlock();
        }
        onResize.run();
    }

    /**
     * A terminal that folds a row for a narrow window remembers the fold, even after the row is written over, and joins
     * the halves again when it widens. Only erasing makes it forget. The player then shows rows of the new width.
     */
    private void erase() {
        display.update(new ArrayList<>(), 0);
        terminal.puts(InfoCmp.Capability.clr_eos);
        terminal.flush();
        rows = AttributedString.EMPTY;
    }

    /** Turns Ctrl-Z back on, since JLine's raw mode disables it. */
    private boolean allowSuspending() {
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        // Java would answer Ctrl-\ with a dump of its threads.
        attributes.setControlChar(Attributes.ControlChar.VQUIT, 0);
        terminal.setAttributes(attributes);
        return true;
    }
}
