package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Save;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The host's requests for a save, which any thread may make. They are met once the story is between two calls. */
final class SaveRequests implements Runnable {
    private final RunningStory story;
    private final ListenerDispatcher listener;
    private final List<Consumer<? super Save>> waiting = new ArrayList<>();

    SaveRequests(RunningStory story, ListenerDispatcher listener) {
        this.story = story;
        this.listener = listener;
    }

    synchronized void add(Consumer<? super Save> receiver) {
        waiting.add(receiver);
        listener.atRest = this;
    }

    private synchronized List<Consumer<? super Save>> take() {
        List<Consumer<? super Save>> taken = new ArrayList<>(waiting);
        waiting.clear();
        listener.atRest = null;
        return taken;
    }

    @Override
    public void run() {
        List<Consumer<? super Save>> receivers = take();
        Save save = story.snapshot();
        for (Consumer<? super Save> receiver : receivers) {
            try {
                receiver.accept(save);
            } catch (Throwable thrown) {
                listener.defer(thrown);
            }
        }
    }
}
