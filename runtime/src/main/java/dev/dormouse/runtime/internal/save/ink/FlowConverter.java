package dev.dormouse.runtime.internal.save.ink;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.save.snapshot.SavedChoice;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedThread;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import java.util.ArrayList;
import java.util.List;

/** Converts one of ink's flows: its threads and the choices that it has gathered. */
final class FlowConverter {
    private final Conversion conversion;
    private final ThreadConverter threads;
    private final ChoiceMatcher matcher;

    FlowConverter(Conversion conversion, ThreadConverter threads) {
        this.conversion = conversion;
        this.threads = threads;
        matcher = new ChoiceMatcher(conversion);
    }

    /** A flow's threads, oldest first. A save of version 8 has one flow, whose parts stand at the top. */
    static List<SaveNode> threadsOf(SaveNode flow) {
        SaveNode list = flow.get(flow.has("callstackThreads") ? "callstackThreads" : "callstack")
                .get("threads");
        if (list.elements().isEmpty()) {
            throw list.damage("is empty");
        }
        return list.elements();
    }

    SavedFlow convert(SaveNode flow, String name) {
        conversion.notes.setFlow(name);
        SavedFlow saved = new SavedFlow();
        saved.name = name;
        List<SaveNode> all = threadsOf(flow);
        SaveNode current = all.get(all.size() - 1);
        String output = LineText.lastOutput(flow);
        boolean runs = ThreadConverter.innermost(current).has("cPath");
        if (runs) {
            SavedThread thread = threads.running(current, output);
            saved.at = thread.at();
            saved.stack = thread.stack();
            saved.threads = new ArrayList<>();
            for (int i = 0; i + 1 < all.size(); i++) {
                saved.threads.add(threads.suspended(all.get(i), all.get(i + 1)));
            }
        }
        saved.choices = choices(flow, all);
        saved.phase = runs ? SavedPhase.RUNNING : stoppedPhase(saved.choices, current);
        conversion.notes.setFlow("");
        return saved;
    }

    private static SavedPhase stoppedPhase(List<SavedChoice> choices, SaveNode thread) {
        for (SavedChoice choice : choices) {
            if (choice.shown()) {
                return SavedPhase.CHOOSING;
            }
        }
        if (!choices.isEmpty()) {
            return SavedPhase.FALLBACK_DUE;
        }
        // Ink forgets where it was at an END, and not at a DONE.
        return thread.has("previousContentObject") ? SavedPhase.DONE : SavedPhase.ENDED;
    }

    private List<SavedChoice> choices(SaveNode flow, List<SaveNode> openThreads) {
        List<SaveNode> gathered = flow.get("currentChoices").elements();
        int[] addresses = matcher.match(gathered);
        List<SavedChoice> choices = new ArrayList<>();
        for (int i = 0; i < addresses.length; i++) {
            SaveNode choice = gathered.get(i);
            SaveNode thread = threadOf(choice, flow, openThreads);
            String text = choice.get("text").text();
            int address = addresses[i];
            boolean fallback =
                    address == NONE ? text.isEmpty() : matcher.siteAt(address).fallback();
            SavedThread at = new SavedThread(
                    address == NONE ? conversion.lost(ChoiceMatcher.path(choice)) : conversion.position(address),
                    threads.stack(
                            thread, List.of(), fallback && address != NONE ? revisits(address, thread) : List.of()));
            choices.add(new SavedChoice(at, text, List.of(), choice.texts("tags"), true, true, !fallback, null));
        }
        return choices;
    }

    /** Ink saves a choice's thread only if no open thread has its number. */
    private static SaveNode threadOf(SaveNode choice, SaveNode flow, List<SaveNode> openThreads) {
        int number = choice.get("originalThreadIndex").integer();
        for (SaveNode thread : openThreads) {
            if (thread.get("threadIndex").integer() == number) {
                return thread;
            }
        }
        return flow.get("choiceThreads").get(Integer.toString(number));
    }

    /**
     * Taking a choice counts a visit to each section around it that the instruction before it was not in. That can
     * happen only to a fallback, and the machine expects those sections on its stack.
     */
    private List<SavedValue> revisits(int address, SaveNode thread) {
        List<SavedValue> places = new ArrayList<>();
        String previous = thread.has("previousContentObject")
                ? thread.get("previousContentObject").text()
                : "";
        int place = previous.isEmpty() ? NONE : conversion.program.names().place(conversion.sectionAt(address));
        while (place != NONE
                && !previous.startsWith(conversion.program.place(place).path() + ".")) {
            places.add(new SavedValue.Divert(conversion.program.place(place).path()));
            place = conversion.program.place(place).parent();
        }
        return places;
    }
}
