package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.PlayerCommand;
import dev.dormouse.cli.play.Session;
import dev.dormouse.cli.play.ValueFormat;
import dev.dormouse.cli.play.View;
import dev.dormouse.cli.play.local.LocalSession;
import dev.dormouse.cli.play.local.Players;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.runtime.Choice;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Passes everything on to a session, and writes what was played as a route when it is closed. */
public final class RecordingSession implements Session {
    private final LocalSession session;
    private final int seed;
    private final Players players;
    private final Path target;
    private final List<Step> inputs = new ArrayList<>();

    /** The world time that the inputs come to. Real time may have moved the session past it. */
    private Duration recorded = Duration.ZERO;

    private boolean started;

    /** Refuses a target that could not be written, before anything is played for nothing. */
    public RecordingSession(LocalSession session, int seed, Players players, Path target) {
        this.session = session;
        this.seed = seed;
        this.players = players;
        this.target = session.file().checkSaveTarget(target);
        Path folder = target.toAbsolutePath().resolveSibling("");
        if (Files.isDirectory(target) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw UserFiles.unwritable(target, "it must be a file in a folder that exists and can be written");
        }
    }

    @Override
    public void start(View view, Runnable wakeUp) {
        session.start(view, wakeUp);
        started = true;
    }

    @Override
    public void pick(OfferedChoices.Option option) {
        List<Object> ids =
                offer().options().stream().map(OfferedChoices.Option::id).toList();
        List<String> sourceTexts =
                ids.stream().map(choice -> ((Choice) choice).text("")).toList();
        session.pick(option);
        recordTimeUntil(now());
        inputs.add(Step.pick(sourceTexts, ids.indexOf(option.id())));
    }

    @Override
    public void perform(PlayerCommand command, String argument) {
        session.perform(command, argument);
        switch (command) {
            case TICK ->
                recordTimeUntil(now().minusMillis(
                                new BigDecimal(argument).movePointRight(3).longValue()));
            case AS, LEAVE, SET, POKE -> recordTimeUntil(now());
            case LOAD, UNDO, RESTART -> {}
            default -> {
                // The time of a `:wait` is recorded with the next input. The other commands change nothing in the
                // story.
                return;
            }
        }
        inputs.add(Step.command((command.word() + " " + argument).strip()));
        recorded = now();
    }

    private void recordTimeUntil(Duration time) {
        if (time.compareTo(recorded) > 0) {
            inputs.add(Step.command(PlayerCommand.WAIT.word() + " "
                    + ValueFormat.seconds(time.minus(recorded)).toPlainString()));
            recorded = time;
        }
    }

    @Override
    public void close() {
        if (started) {
            recordTimeUntil(now());
            StoryFile story = session.file();
            UserFiles.replace(
                    target,
                    RouteWriter.replay(story, seed, players, inputs).source().getBytes(StandardCharsets.UTF_8));
        }
    }

    @Override
    public OfferedChoices offer() {
        return session.offer();
    }

    @Override
    public Duration now() {
        return session.now();
    }

    @Override
    public Set<PlayerCommand> commands() {
        return session.commands();
    }

    @Override
    public void refused(PlayerCommand command) {
        session.refused(command);
    }

    @Override
    public long poll() {
        return session.poll();
    }

    @Override
    public boolean isOver() {
        return session.isOver();
    }

    @Override
    public int exitStatus() {
        return session.exitStatus();
    }

    @Override
    public String status() {
        return session.status();
    }

    @Override
    public List<String> names(PlayerCommand command) {
        return session.names(command);
    }
}
