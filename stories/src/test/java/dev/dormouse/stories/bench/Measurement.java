package dev.dormouse.stories.bench;

/**
 * What one job cost on one engine. A figure that was not taken is 0.
 *
 * @param nanos for one run, in the median round
 * @param allocatedBytes by one run
 * @param heapBytes held by the work
 */
record Measurement(double nanos, double allocatedBytes, long heapBytes, OutputSink.Summary summary) {}
