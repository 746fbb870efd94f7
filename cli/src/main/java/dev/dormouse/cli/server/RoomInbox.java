package dev.dormouse.cli.server;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds what sockets have sent to a room, from any thread, until the room's next tick. */
final class RoomInbox {
    /** Something that a link has done. With no action, the link has just opened. */
    private record Task(Link link, @Nullable Consumer<Room.Connection> action) {}

    private final Queue<Task> tasks = new ConcurrentLinkedQueue<>();
    private final Map<Link, Room.Connection> connections = new HashMap<>();

    Room.Connection accept(Link link) {
        tasks.add(new Task(link, null));
        return new Room.Connection() {
            @Override
            public void receive(byte[] frame, long arrivalMillis) {
                tasks.add(new Task(link, connection -> connection.receive(frame, arrivalMillis)));
            }

            @Override
            public void closed(Link.Reason reason) {
                tasks.add(new Task(link, connection -> {
                    connections.remove(link);
                    connection.closed(reason);
                }));
            }
        };
    }

    boolean isEmpty() {
        return tasks.isEmpty();
    }

    /** For a room that is not loaded. It drops what the room's earlier links have sent, which is no reason to load. */
    boolean awaitsRoom() {
        for (Task task = tasks.peek(); task != null; task = tasks.peek()) {
            if (task.action == null) {
                return true;
            }
            tasks.remove();
        }
        return false;
    }

    void deliverTo(Room room) {
        for (Task task = tasks.poll(); task != null; task = tasks.poll()) {
            Room.Connection connection = connections.get(task.link);
            if (task.action == null) {
                connections.put(task.link, room.accept(task.link, Rooms.nowMillis()));
            } else if (connection != null) {
                task.action.accept(connection);
            }
        }
    }

    void forgetConnections() {
        connections.clear();
    }

    void closeQueuedLinks(Link.Reason reason, String detail) {
        for (Task task = tasks.poll(); task != null; task = tasks.poll()) {
            task.link.close(reason, detail);
        }
    }
}
