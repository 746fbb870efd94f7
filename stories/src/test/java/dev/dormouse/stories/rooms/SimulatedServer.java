package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Story;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Hosts one room on a simulated network. */
final class SimulatedServer implements Room.Listener {
    private static final int SEED = 7;
    private static final long CLOCK_AT_START = 987_654_321;

    final SimulatedNetwork network;
    final List<Fault> faults = new ArrayList<>();
    final List<Room.Step> journal = new ArrayList<>();
    Room room;
    boolean stalled;

    private final Room.Settings settings;
    private byte[] snapshot;

    SimulatedServer(Program program, Room.Settings settings, SimulatedNetwork network) {
        this(program.start(SEED), settings, network);
    }

    SimulatedServer(Story story, Room.Settings settings, SimulatedNetwork network) {
        this.network = network;
        this.room = Room.open(story, settings, this);
        this.settings = settings;
        this.snapshot = room.snapshot();
        network.every(settings.patchIntervalMillis(), () -> {
            if (!stalled) {
                room.tick(now()).ifPresent(journal::add);
                room.flush(now());
            }
        });
    }

    static SimulatedServer calm(String source) {
        return calm(source, Room.Settings.DEFAULT);
    }

    static SimulatedServer calm(String source, Room.Settings settings) {
        return new SimulatedServer(
                InkCompiler.compileText(source).program(), settings, new SimulatedNetwork(1, NetworkConditions.CALM));
    }

    long now() {
        return CLOCK_AT_START + (long) network.now();
    }

    /** Returns a player who has joined or been refused, once all pending messages have arrived. */
    SimulatedPlayer join(String name) {
        return join(name, player -> {});
    }

    SimulatedPlayer join(String name, Consumer<SimulatedPlayer> setUp) {
        SimulatedPlayer player = new SimulatedPlayer(this, name);
        setUp.accept(player);
        player.connect();
        settle();
        return player;
    }

    /** The host does not tick for this long. */
    void stall(long millis) {
        stalled = true;
        network.run((double) millis);
        stalled = false;
    }

    void takeSnapshot() {
        snapshot = room.snapshot();
        journal.clear();
    }

    /**
     * Loses all that a power cut may: the memory, and the tick records since the last binding one. No client is told.
     */
    void crash() {
        while (!journal.isEmpty() && !journal.get(journal.size() - 1).binding()) {
            journal.remove(journal.size() - 1);
        }
        restart(room.story().program());
    }

    void restart(Program program) {
        List<byte[]> entries = journal.stream().map(Room.Step::bytes).toList();
        room = Room.restore(program.start(SEED + 1), settings, this, snapshot, entries);
    }

    void settle() {
        network.run(500);
    }

    void runUntil(BooleanSupplier condition, String what) {
        for (int round = 0; round < 6_000 && !condition.getAsBoolean(); round++) {
            network.run(50);
        }
        assertTrue(condition.getAsBoolean(), "five minutes went by before " + what);
    }

    @Override
    public void onFault(Fault fault) {
        faults.add(fault);
    }
}
