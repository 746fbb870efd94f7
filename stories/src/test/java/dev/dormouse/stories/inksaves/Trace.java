package dev.dormouse.stories.inksaves;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a peer did in one playthrough.
 *
 * @param json the export that it played; empty if it could not make one
 * @param events each line with its tags, each menu with the pick, and the end
 */
record Trace(String json, List<String> events, List<Stop> stops) {
    /** A save, and how many events came before it. */
    record Stop(String save, int event) {}

    static String tagged(String text, List<String> tags) {
        return text + "#" + String.join("#", tags == null ? List.of() : tags);
    }

    static String picked(int index, Stream<String> menu) {
        return index + " of " + menu.collect(Collectors.joining("|"));
    }

    /** What a story does in place of the events in a range, given the same picks. It ends at the first difference. */
    List<String> replay(Story story, int from, int to) {
        List<String> played = new ArrayList<>();
        for (String expected : events.subList(from, to)) {
            String event = next(story, expected);
            played.add(event);
            if (!event.equals(expected)) {
                break;
            }
        }
        return played;
    }

    private static String next(Story story, String expected) {
        Line line;
        try {
            line = story.nextLine();
        } catch (StoryException fault) {
            return "fault: " + fault.getMessage();
        }
        if (line != null) {
            return tagged(line.text() + (line.endsWithNewline() ? "\n" : ""), line.tags());
        } else if (story.choices().isEmpty()) {
            return "end";
        }
        int index = expected.matches("(?s)\\d+ of .*") ? Integer.parseInt(expected.split(" ", 2)[0]) : 0;
        String event = picked(index, story.choices().stream().map(choice -> tagged(choice.text(), choice.tags())));
        story.choose(index % story.choices().size());
        return event;
    }
}
