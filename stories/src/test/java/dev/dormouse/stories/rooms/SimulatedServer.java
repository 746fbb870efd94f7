package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Hosts one room on a simulated network. */
final class SimulatedServer implements Room.Listener {
    private static final int SEED = 7;
    private static final long CLOCK_AT_START = 987_654_321;

    final Network network;
    final List<Fault> faults = new ArrayList<>();
    final List<Room.Step> journal = new ArrayList<>();
    Room room;

    SimulatedServer(Program program, Room.Settings settings, Network network) {
        this.network = network;
        this.room = Room.open(program.start(SEED), settings, this);
        network.every(settings.patchIntervalMillis(), () -> {
            room.tick(now()).ifPresent(journal::add);
            room.flush(now());
        });
    }

    static SimulatedServer calm(String source) {
        return calm(source, Room.Settings.DEFAULT);
    }

    static SimulatedServer calm(String source, Room.Settings settings) {
        return new SimulatedServer(InkCompiler.compileText(source).program(), settings, new Network(1, Weather.CALM));
    }

    long now() {
        return CLOCK_AT_START + (long) network.now();
    }

    /** A player who has joined, or been refused, and has heard all there is to hear. */
    SimulatedPlayer join(String name) {
        SimulatedPlayer player = new SimulatedPlayer(this, name);
        player.connect();
        settle();
        return player;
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
