package dev.dormouse.cli.play.local;

import dev.dormouse.cli.play.SilentView;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A save, and the inputs that followed it. Replaying them gives the story as it was before any of their picks. */
final class Recording {
    /** The story as it was before a pick. */
    record Moment(String save, HostState host) {}

    private sealed interface Input {}

    private record Tick(Duration elapsed) implements Input {}

    private record Write(HostWrite write) implements Input {}

    private record Switch(String player) implements Input {}

    private record Leave() implements Input {}

    private record Pick(int index, String text) implements Input {}

    /** Most ticks only settle the story. */
    private static final Tick NO_TIME = new Tick(Duration.ZERO);

    /** An input takes about as much memory as this many characters of a save, and as long to replay as they to write. */
    private static final int INPUT_SIZE = 32;

    /** A loaded program takes about this many times the size of its file. */
    private static final int PROGRAM_EXPANSION = 6;

    private final Program program;
    private final Moment start;
    private final List<Input> inputs = new ArrayList<>();
    private int picks;
    private long size;
    private long work;
    private boolean closed;
    private boolean paidForProgram;

    Recording(Program program, Moment start) {
        this.program = program;
        this.start = start;
        size = start.save().length();
    }

    /** Whether it still takes inputs. Once replaying would cost as much as a new save, it does not. */
    boolean isOpen() {
        return !closed && work < start.save().length();
    }

    /** Call this when something happens that a replay might not repeat. The picks so far can still be undone. */
    void close() {
        closed = true;
    }

    /** If the story was edited before the next recording, this one keeps the old version in memory, and pays for it. */
    @SuppressWarnings("ReferenceEquality")
    void closeBefore(Recording next) {
        close();
        if (next.program != program && !paidForProgram) {
            paidForProgram = true;
            size += PROGRAM_EXPANSION * fileSize(program);
        }
    }

    private static long fileSize(Program program) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            program.write(file);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return file.size();
    }

    /** The effort is the number of steps, turns and condition checks that the tick took. */
    void tick(Duration elapsed, long effort) {
        add(elapsed.isZero() ? NO_TIME : new Tick(elapsed), 0);
        work += effort;
    }

    void write(HostWrite write) {
        add(new Write(write), write.textLength());
    }

    void switchTo(String player) {
        add(new Switch(player), player.length());
    }

    void leave() {
        add(new Leave(), 0);
    }

    /** The recording must be open. */
    void pick(int index, String text) {
        picks++;
        add(new Pick(index, text), text.length());
    }

    private void add(Input input, int characters) {
        if (isOpen()) {
            inputs.add(input);
            size += INPUT_SIZE + characters;
            work += INPUT_SIZE;
        }
    }

    /** In characters. */
    long size() {
        return size;
    }

    boolean hasPicks() {
        return picks > 0;
    }

    /** The text of the last pick. */
    String lastChoice() {
        return ((Pick) inputs.get(lastPick())).text();
    }

    void dropLastPick() {
        inputs.subList(lastPick(), inputs.size()).clear();
        picks--;
        closed = true;
    }

    private int lastPick() {
        int index = inputs.size() - 1;
        while (!(inputs.get(index) instanceof Pick)) {
            index--;
        }
        return index;
    }

    /** Replays on a story of its own, since the one being played may be a newer version. */
    Moment beforeLastPick() {
        if (picks == 1) {
            return start;
        }
        // No flow ran out of memory in these inputs, but after a load the limit is checked at other moments.
        Story story = program.start(0, Playthrough.LIMITS.withMemoryBytes(Long.MAX_VALUE));
        story.load(start.save());
        Playthrough replay = new Playthrough(story, new SilentView());
        replay.attach(story, start.host());
        for (Input input : inputs.subList(0, lastPick())) {
            if (input instanceof Tick tick) {
                story.tick(tick.elapsed());
            } else if (input instanceof Write write) {
                replay.write(write.write());
            } else if (input instanceof Switch to) {
                replay.switchTo(to.player());
            } else if (input instanceof Leave) {
                replay.leave();
            } else if (input instanceof Pick pick) {
                replay.choose(replay.offer().options().get(pick.index()));
            }
        }
        return new Moment(story.save(), replay.hostState());
    }
}
