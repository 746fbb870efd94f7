package dev.dormouse.runtime.internal.save;

import dev.dormouse.runtime.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A save resolved against one program. Building it touches no running story, so a failed load changes nothing.
 *
 * @param cells every cell of the world
 * @param objects those of the globals
 * @param queued by global, in order
 * @param spawned for each place, how many flows have been named after it
 * @param flows in the order of their turns
 */
public record RestoredStory(
        long[] cells,
        @Nullable Object[] objects,
        Map<Integer, Value> queued,
        int[] spawned,
        List<RestoredFlow> flows,
        LoadNotes notes) {}
