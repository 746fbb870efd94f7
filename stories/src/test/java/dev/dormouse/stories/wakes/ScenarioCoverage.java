package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Story;
import dev.dormouse.stories.wakes.reference.ReferenceStory;
import dev.dormouse.stories.wakes.scenario.CellReader;
import dev.dormouse.stories.wakes.scenario.CommandOutcome;
import java.util.EnumSet;
import java.util.Set;

/** Records which situations a scenario reaches, and fails the property if too few scenarios reach one. */
final class ScenarioCoverage {
    enum Situation {
        WAKE,
        WAKING_PRECISE_PASS,
        WAKING_COARSE_PASS_AFTER_A_FOREIGN_WRITE,
        WAKING_COARSE_PASS_AFTER_A_POST_APPLY_WRITE,
        CONTESTED_WAKE,
        WAKE_BY_A_POLICY,
        CHOICES_THAT_CHANGE,
        REFUSED_PICK,
        FAULT,
        CALLBACK_THAT_WRITES,
        CALLBACK_THAT_JUMPS_OR_STOPS,
        THROW_THAT_REACHES_THE_GAME,
        INTERRUPT,
        TIMEOUT,
        BEST_CHOICE,
        ON_STOP,
        UNHEARD_LINE
    }

    private final Set<Situation> seen = EnumSet.noneOf(Situation.class);
    private final Story story;
    private final ReferenceStory reference;
    private Stats stats;
    private long stamp;
    private int madeRunnable;
    private boolean lastWriteWasRecorded;

    ScenarioCoverage(Story story, ReferenceStory reference) {
        this.story = story;
        this.reference = reference;
        stats = story.stats();
    }

    void after(String command, CommandOutcome outcome) {
        if (Commands.isUnrecorded(command) && CellReader.world(story).stamp() != stamp) {
            lastWriteWasRecorded = false;
        } else if (command.matches("(tick|advance|batch|players|jump)\\b.*")) {
            lastWriteWasRecorded = true;
        }
        if (reference.madeRunnable > madeRunnable) {
            seen.add(kindOfPass());
        }
        note(Situation.WAKE, outcome.wakes() > 0);
        note(Situation.CONTESTED_WAKE, reference.contested > 0);
        note(Situation.WAKE_BY_A_POLICY, reference.policyWakes > 0);
        note(Situation.CHOICES_THAT_CHANGE, has(outcome, "now offers"));
        note(Situation.REFUSED_PICK, has(outcome, "refused"));
        note(Situation.FAULT, has(outcome, "fault"));
        note(Situation.CALLBACK_THAT_WRITES, has(outcome, "reacts: set") || has(outcome, "reacts: local"));
        note(Situation.CALLBACK_THAT_JUMPS_OR_STOPS, has(outcome, "reacts: jump") || has(outcome, "reacts: stop"));
        note(Situation.THROW_THAT_REACHES_THE_GAME, has(outcome, "caught"));
        note(Situation.INTERRUPT, reference.interruptsFired > 0);
        note(Situation.TIMEOUT, mentions(outcome, "Timed out: true"));
        note(Situation.BEST_CHOICE, mentions(outcome, "Chosen."));
        note(Situation.ON_STOP, mentions(outcome, "Farewell"));
        note(Situation.UNHEARD_LINE, mentions(outcome, " to []"));
        stats = story.stats();
        stamp = CellReader.world(story).stamp();
        madeRunnable = reference.madeRunnable;
    }

    private Situation kindOfPass() {
        if (story.stats().coarsePasses() == stats.coarsePasses()) {
            return Situation.WAKING_PRECISE_PASS;
        }
        return lastWriteWasRecorded
                ? Situation.WAKING_COARSE_PASS_AFTER_A_FOREIGN_WRITE
                : Situation.WAKING_COARSE_PASS_AFTER_A_POST_APPLY_WRITE;
    }

    private static boolean has(CommandOutcome outcome, String kind) {
        return outcome.events().stream().anyMatch(event -> event.startsWith(kind));
    }

    private static boolean mentions(CommandOutcome outcome, String words) {
        return outcome.events().stream().anyMatch(event -> event.contains(words));
    }

    private void note(Situation situation, boolean happened) {
        if (happened) {
            seen.add(situation);
        }
    }

    ScenarioCoverage require(Situation situation, int leastPercent) {
        Coverage.require(situation.name(), seen.contains(situation), leastPercent);
        return this;
    }
}
