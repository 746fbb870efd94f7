package dev.dormouse.runtime.internal.save;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.Table;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A save resolved against one program. Building it touches no running story, so a failed load changes nothing.
 *
 * @param cells every cell of the world
 * @param objects those of the globals
 * @param queued by global, in order
 * @param queuedKeys by table
 * @param listening the channels of each reader
 * @param spawned for each place, how many flows have been named after it
 * @param flows in the order of their turns
 */
public record RestoredStory(
        long[] cells,
        @Nullable Object[] objects,
        Map<Integer, Value> queued,
        Map<Integer, Table> queuedKeys,
        Map<String, List<String>> listening,
        int[] spawned,
        List<RestoredFlow> flows,
        LoadNotes notes) {}
