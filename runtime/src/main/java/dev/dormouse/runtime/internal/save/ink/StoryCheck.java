package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Tells a save of another story from one of an earlier version of this story, by the names and texts in it. */
final class StoryCheck {
    private StoryCheck() {}

    /** Refuses a save if the story has less than a third of its variables and knots, and none of its texts. */
    static void requireSameStory(SaveNode save, Collection<SaveNode> flows, ProgramIndex index) {
        Set<String> names = new HashSet<>();
        Set<String> texts = new HashSet<>();
        for (SaveNode variable : save.get("variablesState").members()) {
            names.add(variable.key());
        }
        for (SaveNode count : save.get("visitCounts").members()) {
            names.add(PathNames.knot(count.key()));
        }
        for (SaveNode flow : flows) {
            collect(flow, names, texts);
        }
        names.remove("");
        texts.remove("");
        int known = 0;
        for (String name : names) {
            known += index.knots().contains(name) || index.program().names().global(name) != NONE ? 1 : 0;
        }
        if (3 * known >= names.size()) {
            return;
        }
        for (String text : index.program().bytecode().strings()) {
            if (texts.contains(text.trim())) {
                return;
            }
        }
        throw new SaveException(
                SaveException.Reason.OTHER_STORY,
                "the save belongs to another story: this one has hardly any of its knots, variables or lines");
    }

    private static void collect(SaveNode flow, Set<String> names, Set<String> texts) {
        texts.add(LineText.lastOutput(flow));
        for (SaveNode choice : flow.get("currentChoices").elements()) {
            names.add(PathNames.knot(ChoiceMatcher.path(choice)));
            texts.add(choice.get("text").text().trim());
        }
        for (SaveNode thread : FlowConverter.threadsOf(flow)) {
            for (SaveNode frame : ThreadConverter.frames(thread)) {
                names.add(frame.has("cPath") ? PathNames.knot(PointerResolver.path(frame)) : "");
            }
        }
    }
}
