package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.PlayerCommand;
import dev.dormouse.cli.play.Session;
import dev.dormouse.cli.play.View;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A session that a test updates at moments of its choice, as a room would. */
final class FakeSession implements Session {
    final List<String> requests = new CopyOnWriteArrayList<>();

    private final Queue<Consumer<View>> updates = new ConcurrentLinkedQueue<>();
    private volatile Runnable wakeUp = () -> {};
    private View view;
    private OfferedChoices offer = OfferedChoices.NONE;
    private String status = "";
    private boolean over;

    FakeSession say(String flow, String text, String... tags) {
        return send(to -> to.line(flow, text, List.of(tags)));
    }

    FakeSession offering(String... choices) {
        List<OfferedChoices.Option> options = Arrays.stream(choices)
                .map(text -> new OfferedChoices.Option(text, text, List.of()))
                .toList();
        return send(unused -> offer = new OfferedChoices("main", options));
    }

    FakeSession withStatus(String text) {
        return send(unused -> status = text);
    }

    FakeSession finish() {
        return send(unused -> over = true);
    }

    private FakeSession send(Consumer<View> item) {
        updates.add(item);
        wakeUp.run();
        return this;
    }

    @Override
    public void start(View view, Runnable wakeUp) {
        this.view = view;
        this.wakeUp = wakeUp;
    }

    @Override
    public OfferedChoices offer() {
        return offer;
    }

    @Override
    public void pick(OfferedChoices.Option option) {
        requests.add(option.text());
        offer = OfferedChoices.NONE;
    }

    @Override
    public Set<PlayerCommand> commands() {
        return Set.of(PlayerCommand.GET, PlayerCommand.SET);
    }

    @Override
    public void perform(PlayerCommand command, String argument) {
        requests.add(command.word() + " " + argument);
        view.note("done " + requests.size());
    }

    @Override
    public long poll() {
        for (Consumer<View> item = updates.poll(); item != null; item = updates.poll()) {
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
    public List<String> names(PlayerCommand command) {
        return command == PlayerCommand.GET ? List.of("lantern", "purse") : List.of();
    }
}
