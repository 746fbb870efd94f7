package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.RoomClient;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Who is in a room, in the order in which they came. */
public final class Seats {
    /** How long a player must be away before a full room gives their seat to a newcomer. */
    private static final long GRACE_MILLIS = 5 * 60_000;

    public final List<Seat> all = new ArrayList<>();
    public final MarkupNames markupNames = new MarkupNames();
    int lastId;

    public static String tokenDigest(byte[] token) {
        try {
            StringBuilder hex = new StringBuilder();
            for (byte part : MessageDigest.getInstance("SHA-256").digest(token)) {
                hex.append(Character.forDigit((part >> 4) & 15, 16)).append(Character.forDigit(part & 15, 16));
            }
            return hex.toString();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }

    Seat add(String key, String name) {
        Seat seat = new Seat(++lastId, key, name);
        all.add(seat);
        markupNames.add(name);
        return seat;
    }

    public Optional<Seat> find(Predicate<Seat> wanted) {
        return all.stream().filter(wanted).findFirst();
    }

    public Optional<Seat> longestAbsent(long nowMillis) {
        return all.stream()
                .filter(seat -> !seat.connected && nowMillis - seat.awaySinceMillis >= GRACE_MILLIS)
                .min(Comparator.comparingLong(seat -> seat.awaySinceMillis));
    }

    /** Counts time in which the room's clock stood still towards every absence. */
    public void addAbsence(long millis) {
        for (Seat seat : all) {
            seat.awaySinceMillis -= millis;
        }
    }

    /** The name, with a number added if it is taken. Flows are owned by name, so no two seats may share one. */
    String uniqueName(String wanted, Predicate<String> reserved) {
        String name = wanted;
        for (int number = 2; isTaken(name) || reserved.test(name); number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    private boolean isTaken(String name) {
        String appearance = PlayerNames.appearance(name);
        return find(seat -> PlayerNames.appearance(seat.name).equals(appearance))
                .isPresent();
    }

    int connectedCount() {
        return (int) all.stream().filter(seat -> seat.connected).count();
    }

    List<RoomClient.Player> roster() {
        return all.stream()
                .map(seat -> new RoomClient.Player(seat.name, seat.connected))
                .collect(Collectors.toList());
    }
}
