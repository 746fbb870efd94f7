package dev.dormouse.stories.inksaves;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Plays stories on blade-ink, and saves them there. */
final class BladeInk {
    private BladeInk() {}

    static com.bladecoder.ink.runtime.Story open(Path folder) throws Exception {
        var story = new com.bladecoder.ink.runtime.Story(read(folder));
        story.setAllowExternalFunctionFallbacks(true);
        return story;
    }

    private static String read(Path folder) throws IOException {
        return Files.readString(folder.resolve("story.ink.json")).replace("\uFEFF", "");
    }

    static Trace record(Job job) throws IOException {
        List<String> events = new ArrayList<>();
        List<Trace.Stop> stops = new ArrayList<>();
        try {
            play(job, events, stops);
        } catch (Exception storyError) {
            // A story that fails is recorded up to there.
        }
        return new Trace(read(Path.of(job.folder())), events, stops);
    }

    private static void play(Job job, List<String> events, List<Trace.Stop> stops) throws Exception {
        var story = open(Path.of(job.folder()));
        for (String name : job.externals()) {
            story.bindExternalFunction(name, arguments -> 1, false);
        }
        // The seed has no setter.
        story.getState()
                .loadJson(
                        story.getState().toJson().replaceFirst("\"storySeed\":-?\\d+", "\"storySeed\":" + job.seed()));
        for (int pick : job.picks()) {
            stops.add(new Trace.Stop(story.getState().toJson(), events.size()));
            var choices = story.getCurrentChoices();
            if (story.canContinue()) {
                String text = story.Continue();
                if (!text.isEmpty() || !story.getCurrentTags().isEmpty()) {
                    events.add(Trace.tagged(text, story.getCurrentTags()));
                }
            } else if (choices.isEmpty()) {
                events.add("end");
                return;
            } else {
                int index = pick % choices.size();
                events.add(Trace.picked(
                        index, choices.stream().map(choice -> Trace.tagged(choice.getText(), choice.getTags()))));
                story.chooseChoiceIndex(index);
            }
        }
    }
}
