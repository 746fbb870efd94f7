package dev.dormouse.cli.terminal;

import dev.dormouse.cli.play.Offer;
import dev.dormouse.cli.play.Session;
import dev.dormouse.cli.play.Verb;
import dev.dormouse.cli.play.View;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A session whose news a test sends at the moment it chooses, as a room's would arrive. */
final class PuppetSession implements Session {
    final List<String> requests = new CopyOnWriteArrayList<>();

    private final Queue<Consumer<View>> news = new ConcurrentLinkedQueue<>();
    private volatile Runnable wakeUp = () -> {};
    private View view;
    private Offer offer = Offer.NONE;
    private String status = "";
    private boolean over;

    PuppetSession say(String flow, String text, String... tags) {
        return send(to -> to.line(flow, text, List.of(tags)));
    }

    PuppetSession offering(String... choices) {
        List<Offer.Option> options = Arrays.stream(choices)
                .map(text -> new Offer.Option(text, text, List.of()))
                .toList();
        return send(unused -> offer = new Offer("main", options));
    }

    PuppetSession withStatus(String text) {
        return send(unused -> status = text);
    }

    PuppetSession finish() {
        return send(unused -> over = true);
    }

    private PuppetSession send(Consumer<View> item) {
        news.add(item);
        wakeUp.run();
        return this;
    }

    @Override
    public void start(View view, Runnable wakeUp) {
        this.view = view;
        this.wakeUp = wakeUp;
    }

    @Override
    public Offer offer() {
        return offer;
    }

    @Override
    public void pick(Offer.Option option) {
        requests.add(option.text());
        offer = Offer.NONE;
    }

    @Override
    public Set<Verb> verbs() {
        return Set.of(Verb.GET, Verb.SET);
    }

    @Override
    public void perform(Verb verb, String argument) {
        requests.add(verb.word() + " " + argument);
        view.note("done " + requests.size());
    }

    @Override
    public long poll() {
        for (Consumer<View> item = news.poll(); item != null; item = news.poll()) {
            item.accept(view);
        }
        return NEVER;
    }

    @Override
    public boolean isOver() {
        return over;
    }

    @Override
    public int exitStatus() {
        return 0;
    }

    @Override
    public String status() {
        return status;
    }

    @Override
    public List<String> names(Verb verb) {
        return verb == Verb.GET ? List.of("lantern", "purse") : List.of();
    }
}
