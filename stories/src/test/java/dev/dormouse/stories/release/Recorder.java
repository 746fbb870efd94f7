package dev.dormouse.stories.release;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Plays a story and writes down what a host sees. It leaves out messages, whose wording may change. */
final class Recorder implements StoryListener {
    final List<String> transcript = new ArrayList<>();

    private final Story story;

    Recorder(Story story) {
        this.story = story;
        story.setListener(this);
    }

    @Override
    public void onLine(Line line) {
        transcript.add(line.flow().name() + ": " + line.text() + tags(line.tags()));
    }

    @Override
    public void onFault(Fault fault) {
        transcript.add(fault.flow() + " faults with " + fault.code());
    }

    @Override
    public void onEnd(Flow flow) {
        transcript.add(flow.name() + " is " + flow.status());
    }

    void tick(Duration elapsed) {
        story.tick(elapsed);
        transcript.add("-- " + story.now());
    }

    void takeFirstChoices() {
        for (Flow flow : story.flows()) {
            List<Choice> choices = flow.choices();
            choices.forEach(choice -> transcript.add(flow.name() + " * " + choice.text() + tags(choice.tags())));
            if (!choices.isEmpty()) {
                flow.choose(0);
            }
        }
    }

    private static String tags(List<String> tags) {
        return tags.isEmpty() ? "" : " " + tags;
    }
}
