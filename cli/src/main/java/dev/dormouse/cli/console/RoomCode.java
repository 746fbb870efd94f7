package dev.dormouse.cli.console;

/** The problems of {@code serve}, {@code rooms} and {@code join}. Each has a row in docs/writers/rooms.md. */
public enum RoomCode {
    CANNOT_LISTEN("C0501"),
    UNUSABLE_STORAGE("C0502"),
    BAD_FLAG("C0520"),
    NO_SUCH_ROOM("C0521"),
    ROOM_IN_THE_WAY("C0522"),
    BAD_AUTHORITY("C0523"),
    BAD_ADDRESS("C0503"),
    UNREACHABLE("C0504"),
    REFUSED("C0505"),
    STORY_MISSED("C0506"),
    BAD_CLUSTER("C0601"),
    BAD_CERTIFICATE("C0602"),
    OUTDATED_NODE("C0603");

    private final String id;

    RoomCode(String id) {
        this.id = id;
    }

    public CommandFailure failure(String message) {
        return CommandFailure.badRequest(Problem.error(id, message));
    }

    public Problem warning(String message) {
        return Problem.warning(id, message);
    }
}
