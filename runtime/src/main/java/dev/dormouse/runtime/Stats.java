package dev.dormouse.runtime;

/**
 * What a story's scheduler has done. The first two are current counts, and the rest are totals since the start.
 *
 * @param flows how many flows have not finished
 * @param asleep how many of them wait at a sleep, or for their policy
 * @param ticks how many ticks have run
 * @param coarsePasses how many wake passes had to check every sleeper
 * @param conditionChecks how often a sleep's or a policy's condition was evaluated; a group counts once
 * @param wakes how often a flow went on from a sleep at which it had parked, or was run by its policy
 */
public record Stats(int flows, int asleep, long ticks, long coarsePasses, long conditionChecks, long wakes) {}
