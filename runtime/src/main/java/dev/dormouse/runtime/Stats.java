package dev.dormouse.runtime;

/**
 * What a story's scheduler has done. The first two are current counts, and the rest are totals since the start.
 *
 * @param flows how many flows have not finished
 * @param asleep how many of them wait at a sleep, or for their policy
 * @param ticks how many ticks have run
 * @param coarsePasses how many wake passes could not tell which cells had been written
 * @param conditionChecks how often the condition of a sleep, a policy, an interrupt or a waiting choice was checked; a group counts once
 * @param wakes how often a flow went on from a sleep at which it had parked, or was run by its policy
 */
public record Stats(int flows, int asleep, long ticks, long coarsePasses, long conditionChecks, long wakes) {}
