package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Story;
import dev.dormouse.stories.wakes.reference.ReferenceStory;
import dev.dormouse.stories.wakes.scenario.CellReader;
import dev.dormouse.stories.wakes.scenario.CommandOutcome;
import java.util.EnumSet;
import java.util.Set;

/** Notes what happens in a scenario, and fails the property if too few scenarios have had something in them. */
final class ScenarioCoverage {
    private enum Sight {
        WAKE(50),
        PRECISE_PASS_THAT_ROUSES(40),
        COARSE_PASS_AFTER_A_FOREIGN_WRITE_THAT_ROUSES(20),
        COARSE_PASS_AFTER_A_POST_APPLY_WRITE_THAT_ROUSES(5),
        CONTESTED_WAKE(8),
        WAKE_BY_A_POLICY(10),
        CHOICES_THAT_CHANGE(10),
        REFUSED_PICK(3),
        FAULT(5);

        final int leastPercent;

        Sight(int leastPercent) {
            this.leastPercent = leastPercent;
        }
    }

    private final Set<Sight> seen = EnumSet.noneOf(Sight.class);
    private final Story story;
    private final ReferenceStory reference;
    private Stats stats;
    private long stamp;
    private int roused;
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
        if (reference.roused > roused) {
            seen.add(kindOfPass());
        }
        note(Sight.WAKE, outcome.wakes() > 0);
        note(Sight.CONTESTED_WAKE, reference.contested > 0);
        note(Sight.WAKE_BY_A_POLICY, reference.policyWakes > 0);
        note(Sight.CHOICES_THAT_CHANGE, has(outcome, "now offers"));
        note(Sight.REFUSED_PICK, has(outcome, "refused"));
        note(Sight.FAULT, has(outcome, "fault"));
        stats = story.stats();
        stamp = CellReader.world(story).stamp();
        roused = reference.roused;
    }

    private Sight kindOfPass() {
        if (story.stats().coarsePasses() == stats.coarsePasses()) {
            return Sight.PRECISE_PASS_THAT_ROUSES;
        }
        return lastWriteWasRecorded
                ? Sight.COARSE_PASS_AFTER_A_FOREIGN_WRITE_THAT_ROUSES
                : Sight.COARSE_PASS_AFTER_A_POST_APPLY_WRITE_THAT_ROUSES;
    }

    private static boolean has(CommandOutcome outcome, String kind) {
        return outcome.events().stream().anyMatch(event -> event.startsWith(kind));
    }

    private void note(Sight sight, boolean happened) {
        if (happened) {
            seen.add(sight);
        }
    }

    void report() {
        for (Sight sight : Sight.values()) {
            Coverage.require(sight.name(), seen.contains(sight), sight.leastPercent);
        }
    }
}
