package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.TranslateCode;
import dev.dormouse.cli.play.Answer;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.PlayerCommand;
import dev.dormouse.cli.play.Session;
import dev.dormouse.cli.play.View;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays a story file in this process. */
public final class LocalSession implements Session {
    /** How often the clock is advanced while the story waits for time. */
    private static final long FRAME_MILLIS = 50;

    private final boolean realTime;
    private final @Nullable SourceWatch watch;
    private StoryFile file;
    private Program program;
    private int seed;
    private String firstLanguage = "";
    private Players firstPlayers = Players.ONE;
    private long lastFrameNanos;
    private boolean paused;

    /** Whether any input has changed the story since it started. */
    private boolean played;

    private boolean saveFailed;

    @SuppressWarnings("NullAway.Init")
    private View view;

    @SuppressWarnings("NullAway.Init")
    private Playthrough playthrough;

    @SuppressWarnings("NullAway.Init")
    private SaveCommands saves;

    @SuppressWarnings("NullAway.Init")
    private Trace trace;

    /**
     * Takes a story that has been opened.
     *
     * @param realTime whether world time follows real time
     * @param watching whether to follow edits to the story
     * @throws CommandFailure if it does not compile
     */
    public LocalSession(StoryFile file, int seed, boolean realTime, boolean watching) {
        this.file = file;
        this.program = file.program();
        this.seed = seed;
        this.realTime = realTime;
        this.watch = watching ? new SourceWatch(file.sources()) : null;
    }

    /** Sets the language of the first line. {@link #start} fails if the story has no such language. */
    public void startIn(String tag) {
        firstLanguage = tag;
    }

    /** Sets who joins at the start, and at each restart. */
    public void startWith(Players players) {
        firstPlayers = players;
    }

    private void setLanguage(String tag) {
        try {
            playthrough.story().setLanguage(tag);
        } catch (IllegalArgumentException e) {
            throw TranslateCode.NO_SUCH_LANGUAGE.failure(e.getMessage() + "; `--translation FILE` adds a language");
        }
    }

    @Override
    public void start(View view, Runnable wakeUp) {
        this.view = view;
        if (realTime) {
            view.note(file.path().getFileName() + ", seed " + seed + ". Type a choice's number, or :help.");
        }
        for (String player : firstPlayers.names()) {
            view.playerNamed(player);
        }
        playthrough = new Playthrough(newStory(), firstPlayers, view, Budget.UNLIMITED);
        setLanguage(firstLanguage);
        saves = new SaveCommands(playthrough, view);
        trace = playthrough.startTrace();
        playthrough.settle();
        lastFrameNanos = System.nanoTime();
    }

    /** The version of the story that was read last. */
    public StoryFile file() {
        return file;
    }

    /** For a tool that looks at the story between inputs. Play must have started. */
    public Playthrough playthrough() {
        return playthrough;
    }

    private Story newStory() {
        return firstPlayers.join(program.start(seed, Playthrough.LIMITS));
    }

    @Override
    public OfferedChoices offer() {
        return playthrough.offer();
    }

    @Override
    public Duration now() {
        return playthrough.story().now();
    }

    @Override
    public void pick(OfferedChoices.Option option) {
        catchUp();
        saves.choose(option);
        played = true;
        playthrough.settle();
    }

    @Override
    public Set<PlayerCommand> commands() {
        return EnumSet.range(PlayerCommand.TICK, PlayerCommand.RESTART);
    }

    @Override
    public void perform(PlayerCommand command, String argument) {
        catchUp();
        Story story = playthrough.story();
        switch (command) {
            case TICK -> playthrough.advance(LiteralParser.seconds(argument, story.now()));
            case WAIT -> playthrough.passTime(LiteralParser.seconds(argument, story.now()));
            case PAUSE -> togglePause();
            case AS -> {
                playthrough.switchTo(argument);
                view.switchedTo(argument);
            }
            case LEAVE -> leave();
            case SET, POKE -> new VariableCommands(story).write(command, argument, playthrough);
            case GET -> view.answer(Answer.value(argument, playthrough.evaluate(argument, file)));
            case FLOWS -> view.answer(new DebugCommands(story).flows());
            case WHY -> view.answer(new DebugCommands(story).why(argument, trace));
            case TRACE -> trace.set(argument, story);
            case STATS -> view.answer(new DebugCommands(story).stats());
            case SAVE -> saves.save(file.checkSaveTarget(LiteralParser.file(argument)));
            case LOAD -> saves.load(LiteralParser.file(argument), realTime);
            case LANGUAGE -> setLanguage(argument);
            case UNDO -> saves.undo();
            case RESTART -> restart(argument.isEmpty() ? seed : LiteralParser.integer(argument));
            default -> throw new IllegalArgumentException("the player answers " + command.word());
        }
        played |= command == PlayerCommand.TICK
                || command == PlayerCommand.WAIT
                || command == PlayerCommand.LEAVE
                || command == PlayerCommand.SET
                || command == PlayerCommand.POKE
                || command == PlayerCommand.LOAD;
    }

    private void togglePause() {
        paused = realTime && !paused;
        if (!realTime) {
            view.note("With piped input, time passes only by :wait and :tick.");
        }
    }

    private void leave() {
        Players before = playthrough.players();
        String next = before.withoutCurrent().current();
        if (before.named()) {
            view.note(before.current() + " has left.");
        }
        view.switchedTo(next);
        playthrough.leave();
        playthrough.settle();
    }

    /** A script that does not read the errors must not take it that its save exists. */
    @Override
    public void refused(PlayerCommand command) {
        saveFailed |= command == PlayerCommand.SAVE;
    }

    private void restart(int newSeed) {
        seed = newSeed;
        played = false;
        view.note("Restarted with seed " + seed + ".");
        saves.clearUndoHistory();
        view.jumped();
        playthrough.attach(newStory(), new HostState(List.of(), firstPlayers));
        playthrough.settle();
    }

    @Override
    public long poll() {
        if (watch != null && watch.pollForEdit()) {
            reload(watch);
        }
        if (realTime && !paused && playthrough.needsTime()) {
            catchUp();
            return FRAME_MILLIS;
        }
        return watch != null ? SourceWatch.PERIOD_MILLIS : NEVER;
    }

    private void catchUp() {
        if (realTime) {
            long now = System.nanoTime();
            Duration elapsed = Duration.ofNanos(now - lastFrameNanos);
            lastFrameNanos = now;
            if (!paused) {
                playthrough.advanceRealTime(elapsed);
            }
        }
    }

    private void reload(SourceWatch edits) {
        try {
            file = file.reopen();
            edits.follow(file.sources());
            program = file.program();
            view.problems(file.problems());
            continueInNewVersion();
        } catch (CommandFailure refusal) {
            view.problems(refusal.problems());
            view.note("The old version keeps running.");
        }
    }

    /**
     * Loads the current state into the edited story. If nothing has been played, there is no progress to lose, so it
     * restarts when the old version has already ended or its state does not load. Both are common in a first draft.
     */
    private void continueInNewVersion() {
        if (!played && hasEnded()) {
            restart(seed);
            return;
        }
        Program old = playthrough.story().program();
        try {
            saves.moveTo(
                    program.start(seed, Playthrough.LIMITS),
                    "Reloaded " + file.path().getFileName() + ".");
            view.problems(PendingEdits.inStory(old, playthrough.story()));
        } catch (CommandFailure refusal) {
            if (played) {
                throw refusal;
            }
            restart(seed);
        }
    }

    @Override
    public boolean isOver() {
        return watch == null && hasEnded();
    }

    private boolean hasEnded() {
        Story story = playthrough.story();
        Flow.Status main = story.main().status();
        // `:set` can still wake a sleeper. A script may do that, so it runs until no flow is left; a reader stops with
        // main.
        boolean abandoned = realTime ? main.isFinished() : story.stats().flows() == 0;
        return main == Flow.Status.ENDED || (abandoned && playthrough.isIdle());
    }

    @Override
    public int exitStatus() {
        if (playthrough.hasFaulted()) {
            return ExitStatus.STORY_FAULT;
        }
        return saveFailed ? ExitStatus.BAD_REQUEST : ExitStatus.OK;
    }

    @Override
    public String status() {
        Players players = playthrough.players();
        if (hasEnded()) {
            return "The end. You can :undo, :restart or :quit.";
        } else if (players.names().isEmpty()) {
            return "Every player has left. You can :undo, :restart or :quit.";
        }
        return ((players.named() ? "You are " + players.current() + ". " : "") + activity()).strip();
    }

    private String activity() {
        if (paused) {
            return "Time stands still until the next :pause.";
        } else if (offer().isOpen()) {
            return "";
        } else if (playthrough.isIdle()) {
            return "Nothing will happen by itself. Try :why main.";
        }
        List<String> others = playthrough.playersWithChoices();
        return others.isEmpty()
                ? "Time passes..."
                : "There are choices for another player. Try :as " + others.get(0) + ".";
    }

    @Override
    public List<String> names(PlayerCommand command) {
        return switch (command) {
            case GET, SET, POKE -> new VariableCommands(playthrough.story()).names();
            case AS -> playthrough.players().names();
            case WHY -> new DebugCommands(playthrough.story()).flowNames();
            case TRACE -> List.of("on", "off");
            case LANGUAGE -> program.languages();
            default -> List.of();
        };
    }
}
