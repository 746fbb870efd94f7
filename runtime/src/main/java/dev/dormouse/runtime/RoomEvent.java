package dev.dormouse.runtime;

import java.util.List;

/** Something that happened in a room, as one player receives it. Immutable. */
public sealed interface RoomEvent {
    /** {@return the name of the flow that it happened in} */
    String flow();

    /**
     * A line of the story.
     *
     * @param flow the flow that said it
     * @param text its text, with no line end
     * @param tags its tags, without their {@code #}
     */
    record Said(String flow, String text, List<String> tags) implements RoomEvent {}

    /**
     * A choice was taken.
     *
     * @param flow the flow that offered it
     * @param player who picked it
     * @param text the choice's text
     */
    record Picked(String flow, String player, String text) implements RoomEvent {}

    /**
     * A flow has finished, for whatever reason.
     *
     * @param flow the flow
     */
    record Ended(String flow) implements RoomEvent {}

    /**
     * A flow has faulted, and its end follows.
     *
     * @param flow the flow
     * @param code as in {@link Fault#code}
     * @param message what went wrong; without the details if the story has secrets, since they might quote one
     * @param location where it happened
     */
    record Faulted(String flow, String code, String message, Location location) implements RoomEvent {}
}
