package dev.dormouse.runtime;

import dev.dormouse.runtime.internal.sync.client.ClientStateMachine;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One player's side of a {@link Room}, over any number of links in turn. It owns no socket or thread: give it frames
 * with {@link #receive}, and call {@link #tick} about every 50 ms. Use it from one thread at a time.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface RoomClient {
    /** The length of a token. */
    int TOKEN_BYTES = ClientFrame.TOKEN_BYTES;

    /**
     * {@return a client that is not connected yet}
     *
     * @param name what the player would like to be called
     * @param token {@link #TOKEN_BYTES} bytes from a secure random source. Whoever has them has the player's seat.
     * @param clock gives the local time, and receives the time samples from patches
     * @param listener receives events, prompts and values
     */
    static RoomClient create(String name, byte[] token, RoomClock clock, Listener listener) {
        return new ClientStateMachine(name, token, clock, listener);
    }

    /**
     * Starts to use a link instead of any earlier one. The room then sends the missed events, and an unanswered pick is
     * sent again.
     *
     * @param link freshly opened
     */
    void connect(Link link);

    /**
     * Handles a frame from the current link. A malformed frame closes the link.
     *
     * @param frame as the room sent it
     */
    void receive(byte[] frame);

    /** Sends what is due, and closes a link that has fallen silent. */
    void tick();

    /** Reports that the transport has lost the current link. */
    void disconnect();

    /** Gives up the seat, and closes the link. */
    void leave();

    /** {@return whether the room has answered on the current link} */
    boolean isConnected();

    /** {@return the room's clock while connected, and otherwise the null clock} */
    RoomClock clock();

    /** {@return what the player can pick} */
    Prompt prompt();

    /**
     * Picks a choice. It takes effect at most once, however often the link breaks before {@link Listener#onVerdict}.
     *
     * @param offer one that a prompt held
     * @return false, changing nothing, if an earlier pick still awaits its verdict or the player has no seat yet
     */
    boolean pick(Offer offer);

    /** {@return the time on the room's clock at which the prompt's choices are withdrawn, if they are timed} */
    Optional<Duration> choiceDeadline();

    /**
     * {@return a choice's {@link Choice#ids}; empty if it has gone, or the server has only protocol 1}
     *
     * @param offer one that the prompt holds
     */
    List<String> ids(Offer offer);

    /**
     * Asks to start the story again with the same players. {@link Listener#onRestart} tells when it has.
     *
     * @return false, changing nothing, unless the story is over for all who are connected and the room can do this
     */
    boolean playAgain();

    /** {@return the tags of the story's translations, once the room has answered} */
    List<String> languages();

    /**
     * Asks for later lines, and the choices on offer, in a language. It may be called before {@link #connect}. The
     * answer comes to {@link Listener#onLanguage}.
     *
     * @param language as for {@link Story#setLanguage}
     * @param resend whether to receive the earlier events again in that language, after {@link Listener#onResend}
     */
    void setLanguage(String language, boolean resend);

    /** Asks for the story's counters, which come to {@link Listener#onStats}. */
    void requestStats();

    /** {@return everyone who has a seat, in the order in which they came} */
    List<Player> players();

    /** {@return the story's variables, except those that it keeps from players} */
    List<Variable> variables();

    /**
     * {@return the last value received for a variable, if one has been}
     *
     * @param name its name
     */
    Optional<Value> get(String name);

    /**
     * {@return the exact value of a variable that holds a time on the room's clock} {@link #get} gives it as a float.
     * It is empty for any other value, and if the server has only protocol 1.
     *
     * @param name its name
     */
    Optional<Duration> time(String name);

    /**
     * {@return whether the received values are consistent: no change was still waiting to be sent with the last patch}
     */
    boolean isWhole();

    /**
     * Chooses whether values are held back until {@link #isWhole} is true. The default is false, because a room that
     * always has more to send than fits in a patch would never show any.
     *
     * @param only whether to hold them back
     */
    void showOnlyWholeStates(boolean only);

    /**
     * A choice on offer.
     *
     * @param id never used again in this room, so that a late pick cannot take another choice
     * @param text the text to show
     * @param tags its tags, without their {@code #}
     */
    record Offer(long id, String text, List<String> tags) {}

    /**
     * What a player can pick.
     *
     * @param flow the flow that offers the choices, or empty
     * @param choices there may be none
     * @param over whether there are none because the story has ended
     */
    record Prompt(String flow, List<Offer> choices, boolean over) {
        /** Nothing to pick for now. */
        public static final Prompt NONE = new Prompt("", List.of(), false);
    }

    /**
     * A player who has a seat.
     *
     * @param name unique in the room
     * @param connected false while they are away
     */
    record Player(String name, boolean connected) {}

    /**
     * A variable that the room sends.
     *
     * @param name its name
     * @param countdown whether it holds a time in seconds on the room's clock, to be shown ticking down
     * @param local whether the value is this player's own copy
     */
    record Variable(String name, boolean countdown, boolean local) {}

    /**
     * The room's first message on each link.
     *
     * @param name the player's name, with a number added if it was taken
     * @param flow the player's first flow, or {@code main} if everyone shares that; empty if it is gone
     * @param title the story's {@code # title:} tag, or empty
     * @param resumed whether the token already had a seat. If not, discard everything received on earlier links.
     * @param missedEvents whether the player was away so long that some events are no longer kept
     */
    record Welcome(String name, String flow, String title, boolean resumed, boolean missedEvents) {}

    /** Receives the client's updates, in order. It may call the client. */
    interface Listener {
        /**
         * The room has answered on a new link.
         *
         * @param welcome what it said
         */
        default void onWelcome(Welcome welcome) {}

        /**
         * Something happened in the story. Each event comes once, over however many links.
         *
         * @param event what happened
         */
        default void onEvent(RoomEvent event) {}

        /**
         * The same, with more. Unless it is overridden, it calls {@link #onEvent(RoomEvent)}.
         *
         * @param event what happened
         * @param ids a line's {@link Line#ids}, and otherwise empty
         */
        default void onEvent(RoomEvent event, List<String> ids) {
            onEvent(event);
        }

        /**
         * The room has answered {@link RoomClient#setLanguage}. {@link #onPrompt} follows.
         *
         * @param language the one that the player reads from now on; empty for the source's
         * @param found false if the story lacks the one that was asked for
         */
        default void onLanguage(String language, boolean found) {}

        /** The earlier events are about to come again, as {@link RoomClient#setLanguage} asked. Discard those so far. */
        default void onResend() {}

        /**
         * The story has started again, and its clock with it.
         *
         * @param player who asked for that
         */
        default void onRestart(String player) {}

        /**
         * The choices have changed. This is also called after a new player has received the earlier events.
         *
         * @param prompt the choices now
         */
        default void onPrompt(Prompt prompt) {}

        /**
         * A pick has been answered. The events and choices that it caused have already been delivered.
         *
         * @param taken false if the choice had gone, and nothing changed
         */
        default void onVerdict(boolean taken) {}

        /**
         * A variable has a new value.
         *
         * @param name its name
         * @param value its value
         */
        default void onValue(String name, Value value) {}

        /**
         * Someone has come or gone.
         *
         * @param players everyone who has a seat
         */
        default void onPlayers(List<Player> players) {}

        /**
         * A client that renders markup must keep these names as text from now on. They come before any event that can hold them, and again on each new link.
         *
         * @param names those of players, present or gone, that have {@code <} or {@code &} in them
         */
        default void onMarkupNames(List<String> names) {}

        /**
         * The room has answered {@link RoomClient#requestStats}.
         *
         * @param stats the story's counters
         */
        default void onStats(Stats stats) {}
    }
}
