package dev.dormouse.runtime.internal.story;

import org.jspecify.annotations.Nullable;

/** Flows that wait on the same question, so that one check serves them all. */
class Watch extends FlowList {
    /** Its row in the {@link WatchIndex}, and the watches beside it there. */
    WatchIndex.@Nullable Bucket bucket;

    @Nullable
    Watch previousWatch;

    @Nullable
    Watch nextWatch;

    /** Whether the next check of the wake pass has it on its list. */
    boolean listed;
}
