package dev.dormouse.cli.tools.explore;

import dev.dormouse.runtime.Fault;

/**
 * How a run came to show a symptom.
 *
 * @param detail the flow and its locations in the {@code InstrumentedStory}; it has a code and a message only if the
 *     runtime gave them
 */
record Occurrence(RunScript script, Fault detail) {}
