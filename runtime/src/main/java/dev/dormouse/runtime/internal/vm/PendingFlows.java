package dev.dormouse.runtime.internal.vm;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The story's flows as the running flow must see them: with its own spawns and stops, which are still deferred. It
 * reads the deferred effects only when it is asked something, so a story that never asks pays nothing.
 */
final class PendingFlows {
    private final FlowDirectory directory;

    private final Executable program;
    private final List<DeferredEffect> effects;

    /** How many of the effects have been read. */
    private int seen;

    private final Map<Integer, Integer> lastOrdinals = new HashMap<>();

    /** The flows that are to be spawned, and have not been stopped since: their places, and their names by place. */
    private final Map<String, Integer> spawned = new HashMap<>();

    private final Map<Integer, Set<String>> spawnedAt = new HashMap<>();

    /** What has been stopped of the flows in the directory. */
    private final Set<Integer> stoppedPlaces = new HashSet<>();

    private final Set<String> stoppedNames = new HashSet<>();
    private final Map<Integer, Integer> stoppedAt = new HashMap<>();
    private String lastSpawned = "";

    PendingFlows(Executable program, List<DeferredEffect> effects, FlowDirectory directory) {
        this.directory = directory;
        this.program = program;
        this.effects = effects;
    }

    int reservedOrdinal(int place) {
        return lastOrdinals.getOrDefault(place, 0);
    }

    String lastSpawned() {
        readUpTo(effects.size());
        return lastSpawned;
    }

    int countStartedAt(int place) {
        readUpTo(effects.size());
        int living =
                stoppedPlaces.contains(place) ? 0 : directory.countStartedAt(place) - stoppedAt.getOrDefault(place, 0);
        return Math.max(0, living) + spawnedAt.getOrDefault(place, Set.of()).size();
    }

    int countNamed(String name) {
        readUpTo(effects.size());
        return spawned.containsKey(name) || isLiving(name) ? 1 : 0;
    }

    private boolean isLiving(String name) {
        Fiber flow = directory.find(name);
        return flow != null && !stoppedNames.contains(name) && !stoppedPlaces.contains(flow.origin);
    }

    /** Call this when effects have been removed from the end of the list. */
    void truncated() {
        if (seen > effects.size()) {
            seen = 0;
            lastOrdinals.clear();
            spawned.clear();
            spawnedAt.clear();
            stoppedPlaces.clear();
            stoppedNames.clear();
            stoppedAt.clear();
            readUpTo(effects.size());
        }
    }

    private void readUpTo(int count) {
        while (seen < count) {
            DeferredEffect effect = effects.get(seen++);
            if (effect instanceof DeferredEffect.Spawn spawn) {
                spawn(spawn);
            } else if (effect instanceof DeferredEffect.StopAll stop) {
                stoppedPlaces.add(stop.place());
                for (String name : namesAt(stop.place())) {
                    spawned.remove(name);
                }
                spawnedAt.remove(stop.place());
            } else if (effect instanceof DeferredEffect.StopOne stop) {
                stop(stop.name());
            }
        }
    }

    private void spawn(DeferredEffect.Spawn spawn) {
        if (spawn.ordinal == 0) {
            spawn.ordinal = Math.max(directory.lastOrdinal(spawn.place), reservedOrdinal(spawn.place)) + 1;
        }
        lastOrdinals.put(spawn.place, spawn.ordinal);
        lastSpawned = program.flowName(spawn.place, spawn.ordinal);
        spawned.put(lastSpawned, spawn.place);
        namesAt(spawn.place).add(lastSpawned);
    }

    private void stop(String name) {
        Integer place = spawned.remove(name);
        if (place != null) {
            namesAt(place).remove(name);
        } else if (isLiving(name)) {
            stoppedNames.add(name);
            int origin = Objects.requireNonNull(directory.find(name)).origin;
            stoppedAt.put(origin, stoppedAt.getOrDefault(origin, 0) + 1);
        }
    }

    private Set<String> namesAt(int place) {
        Set<String> names = spawnedAt.get(place);
        if (names == null) {
            names = new HashSet<>();
            spawnedAt.put(place, names);
        }
        return names;
    }
}
