package dev.dormouse.stories.saves;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Loads a mid-story save into an edited copy, and finds the counts that were misplaced or lost. */
final class EditedLoad {
    final Story before;
    final Story after;
    final LoadReport report;

    /** The lines of the edited story that were given a count which belonged elsewhere. */
    final List<Integer> misplaced = new ArrayList<>();

    /** Counts that were not kept, although what they belonged to is still there. */
    final List<Counts.Key> lost = new ArrayList<>();

    private final EditableSource edited;

    EditedLoad(Story before, EditableSource edited, Program program) {
        this.before = before;
        this.edited = edited;
        after = program.start(0);
        report = after.load(before.save());
        Map<Counts.Key, String> expected = Counts.of(before);
        Set<Counts.Key> found = new HashSet<>();
        Counts.of(after).forEach((key, count) -> {
            Counts.Key origin = new Counts.Key(edited.originOf(key.line()), key.kind(), key.number());
            found.add(origin);
            if (!count.equals(expected.get(origin))) {
                misplaced.add(key.line());
            }
        });
        expected.keySet().stream()
                .filter(key -> edited.keeps(key.line()) && !found.contains(key))
                .forEach(lost::add);
    }

    /** Plays at random up to some choices, stopping earlier rather than reach the end. */
    static Story playedTo(Program program, int seed, int picks) {
        Random random = new Random(seed);
        Story story = program.start(seed);
        story.setListener(new StoryListener() {
            @Override
            public void onFault(Fault fault) {}
        });
        story.nextLines(line -> {});
        for (int pick = 0; pick < picks; pick++) {
            story.choose(random.nextInt(story.choices().size()));
            story.nextLines(line -> {});
            if (story.choices().isEmpty()) {
                return playedTo(program, seed, pick);
            }
        }
        return story;
    }

    /** The lines of the choices that were on offer and are still in the story. */
    List<Integer> survivingMenu() {
        return before.choices().stream()
                .map(choice -> choice.location().line())
                .filter(edited::keeps)
                .toList();
    }

    /** The lines that the choices now on offer had before the edits. */
    List<Integer> menu() {
        return after.choices().stream()
                .map(choice -> edited.originOf(choice.location().line()))
                .toList();
    }

    /** The lines of the edited story that the report calls a guess. */
    List<Integer> guessedLines() {
        return report.notes().stream()
                .filter(note -> note.kind() == LoadReport.Kind.GUESSED)
                .flatMap(note -> note.location().stream())
                .map(Location::line)
                .toList();
    }

    @Override
    public String toString() {
        return "misplaced " + misplaced + ", lost " + lost + ", " + report;
    }
}
