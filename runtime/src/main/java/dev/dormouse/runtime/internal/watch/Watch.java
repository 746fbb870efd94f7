package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowList;
import org.jspecify.annotations.Nullable;

/** Flows that wait on the same condition, so that one check serves them all. */
public class Watch extends FlowList {
    /** Its row in the {@link WatchIndex}, and the watches beside it there. */
    WatchIndex.@Nullable Bucket bucket;

    @Nullable
    Watch previousWatch;

    @Nullable
    Watch nextWatch;

    /** Whether it is queued for the next wake pass. */
    boolean queued;
}
