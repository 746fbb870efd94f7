package dev.dormouse.cli.local;

import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.play.Answer;
import dev.dormouse.cli.play.Offer;
import dev.dormouse.cli.play.Session;
import dev.dormouse.cli.play.Verb;
import dev.dormouse.cli.play.View;
import dev.dormouse.cli.story.StoryFile;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Plays a story file in this process, for one player. */
public final class LocalSession implements Session {
    /** How often real time reaches a story that waits for it. */
    private static final long FRAME_MILLIS = 50;

    private final StoryFile file;
    private final Program program;
    private final boolean realTime;
    private int seed;
    private boolean faultedEarlier;
    private long lastFrameNanos;

    @SuppressWarnings("NullAway.Init")
    private View view;

    @SuppressWarnings("NullAway.Init")
    private Playthrough playthrough;

    /** Opens the story. With {@code realTime}, world time follows the clock on the wall. */
    public LocalSession(Path path, int seed, boolean realTime) {
        this.file = StoryFile.open(path);
        this.program = file.program();
        this.seed = seed;
        this.realTime = realTime;
    }

    @Override
    public void start(View view, Runnable wakeUp) {
        this.view = view;
        for (Problem warning : file.problems()) {
            view.problem(warning);
        }
        begin();
    }

    private void begin() {
        playthrough = new Playthrough(Playthrough.seatPlayer(program.start(seed)), view);
        lastFrameNanos = System.nanoTime();
        playthrough.settle();
    }

    @Override
    public Offer offer() {
        return playthrough.offer();
    }

    @Override
    public void pick(Offer.Option option) {
        catchUp();
        playthrough.choose(option);
        playthrough.settle();
    }

    @Override
    public Set<Verb> verbs() {
        return EnumSet.complementOf(EnumSet.of(Verb.SAVE, Verb.LOAD, Verb.UNDO));
    }

    @Override
    public void perform(Verb verb, String argument) {
        catchUp();
        Story story = playthrough.story();
        switch (verb) {
            case TICK -> playthrough.pass(Literals.seconds(argument));
            case SET, POKE -> {
                new Variables(story).write(verb, argument);
                playthrough.settle();
            }
            case GET -> view.answer(Answer.value(argument, new Variables(story).get(argument)));
            case FLOWS -> view.answer(new Inspector(story).flows());
            case WHY -> view.answer(new Inspector(story).why(argument));
            case STATS -> view.answer(new Inspector(story).stats());
            case RESTART -> restart(argument.isEmpty() ? seed : Literals.whole(argument));
            default -> throw new IllegalArgumentException("the player answers " + verb.word());
        }
    }

    private void restart(int newSeed) {
        seed = newSeed;
        faultedEarlier |= playthrough.hasFaulted();
        view.note("Restarted with seed " + seed + ".");
        begin();
    }

    @Override
    public long poll() {
        if (realTime && playthrough.needsTime()) {
            catchUp();
            return FRAME_MILLIS;
        }
        return NEVER;
    }

    private void catchUp() {
        if (realTime) {
            long now = System.nanoTime();
            Duration elapsed = Duration.ofNanos(now - lastFrameNanos);
            lastFrameNanos = now;
            playthrough.follow(elapsed);
        }
    }

    @Override
    public boolean isOver() {
        Story story = playthrough.story();
        Flow.Status main = story.main().status();
        // A sleeper may yet be woken by `:set`. A script can mean to; a reader whose story has run out does not.
        boolean abandoned = realTime ? main.isFinished() : story.stats().flows() == 0;
        return main == Flow.Status.ENDED || (abandoned && playthrough.isStill());
    }

    @Override
    public int exitStatus() {
        return faultedEarlier || playthrough.hasFaulted() ? ExitStatus.STORY_FAULT : ExitStatus.FINE;
    }

    @Override
    public List<String> names(Verb verb) {
        return switch (verb) {
            case GET, SET, POKE -> new Variables(playthrough.story()).names();
            case WHY -> new Inspector(playthrough.story()).flowNames();
            default -> List.of();
        };
    }
}
