package dev.dormouse.runtime.internal.save.json;

import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A save as it was read.
 *
 * @param snapshot null if the save is in ink's own format
 * @param inkJson the whole of such a save, as {@link JsonTree} reads it; otherwise empty
 */
public record ParsedSave(@Nullable Snapshot snapshot, Map<String, ?> inkJson) {}
