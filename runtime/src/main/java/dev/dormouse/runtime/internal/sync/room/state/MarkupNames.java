package dev.dormouse.runtime.internal.sync.room.state;

import java.util.ArrayList;
import java.util.List;

/**
 * Every name that a player has had in a room and that could be taken for markup. Clients keep these as text. None is
 * ever forgotten, since a story can print a name long after its player has left.
 */
public final class MarkupNames {
    /** Every client is sent them all. */
    public static final int LIMIT = 200;

    /** Only ever grows at its end. */
    public final List<String> all = new ArrayList<>();

    public boolean hasRoomFor(String name) {
        return all.size() < LIMIT || !isNew(name);
    }

    void add(String name) {
        if (isNew(name)) {
            all.add(name);
        }
    }

    private boolean isNew(String name) {
        return (name.contains("<") || name.contains("&")) && !all.contains(name);
    }
}
