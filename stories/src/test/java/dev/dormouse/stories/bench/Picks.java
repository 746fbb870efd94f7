package dev.dormouse.stories.bench;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Works out, once, the picks that every engine then makes. */
final class Picks {
    static final int RANDOM_PLAYTHROUGHS = 100;

    private static final int CRUCIBLE_PICKS = 28;
    private static final int HANOI_DISCS = 10;

    private Picks() {}

    static List<List<Integer>> of(String story, Supplier<Program> program) {
        return switch (story) {
            case "the-intercept" -> atRandom(program.get());
            case "hanoi-10" -> List.of(solveHanoi(program.get()));
            case "crucible-8" -> List.of(Collections.nCopies(CRUCIBLE_PICKS, 0));
            default -> List.of(Collections.nCopies(Generated.picks(story), 0));
        };
    }

    private static List<List<Integer>> atRandom(Program program) {
        Random random = new Random(1);
        List<List<Integer>> playthroughs = new ArrayList<>();
        while (playthroughs.size() < RANDOM_PLAYTHROUGHS) {
            Story story = program.start(0);
            List<Integer> picks = new ArrayList<>();
            try {
                for (List<Choice> choices = readOn(story); !choices.isEmpty(); choices = readOn(story)) {
                    picks.add(random.nextInt(choices.size()));
                    story.choose(picks.get(picks.size() - 1));
                }
                playthroughs.add(picks);
            } catch (StoryException looseEnd) {
                // Some paths run out of content on every engine. They would time its error handling.
            }
        }
        return playthroughs;
    }

    private static List<Integer> solveHanoi(Program program) {
        List<Integer> picks = new ArrayList<>();
        moveTower(program.start(0), HANOI_DISCS, "first", "third", "second", picks);
        return picks;
    }

    private static void moveTower(Story story, int discs, String from, String to, String spare, List<Integer> picks) {
        if (discs > 0) {
            moveTower(story, discs - 1, from, spare, to, picks);
            picks.add(pick(story, "Regard the temples"));
            picks.add(pick(story, "Move a ring from the " + from + " temple to the " + to + " temple"));
            moveTower(story, discs - 1, spare, to, from, picks);
        }
    }

    private static int pick(Story story, String text) {
        int index = readOn(story).stream().map(Choice::text).toList().indexOf(text);
        story.choose(index);
        return index;
    }

    private static List<Choice> readOn(Story story) {
        story.nextLines(line -> {});
        return story.choices();
    }
}
