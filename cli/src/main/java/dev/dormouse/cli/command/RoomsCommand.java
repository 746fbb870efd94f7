package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.tools.rooms.RoomCheck;
import dev.dormouse.cli.tools.rooms.RoomListing;
import dev.dormouse.cli.tools.rooms.RoomSelection;
import dev.dormouse.cli.tools.rooms.RoomTransfer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse rooms}. */
@Command(
        name = "rooms",
        description = "Look after the rooms that `serve` has stored.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            RoomsCommand.ListRooms.class,
            RoomsCommand.Check.class,
            RoomsCommand.BackUp.class,
            RoomsCommand.Restore.class,
            RoomsCommand.Copy.class,
            RoomsCommand.Delete.class,
        })
final class RoomsCommand {
    private abstract static class OnStorage implements Subcommand {
        @Mixin
        StorageOptions storage = new StorageOptions();

        @Override
        public int run(Console console) {
            try (Storage opened = open()) {
                return run(opened, console);
            } catch (IOException e) {
                throw RoomCode.UNUSABLE_STORAGE.failure(String.valueOf(e.getMessage()));
            }
        }

        Storage open() {
            return storage.open(false);
        }

        abstract int run(Storage rooms, Console console) throws IOException;
    }

    private abstract static class OnRooms extends OnStorage {
        @Parameters(paramLabel = "ROOM", description = "Which rooms. Default: all.")
        List<String> names = new ArrayList<>();
    }

    @Command(name = "list", description = "Show each room's size, last visit and backups.")
    static final class ListRooms extends OnRooms {
        @Option(names = "--json", description = "Write one JSON object a line.")
        boolean json;

        @Override
        int run(Storage rooms, Console console) throws IOException {
            RoomListing.print(rooms, RoomSelection.of(rooms, names), json, console);
            return ExitStatus.OK;
        }
    }

    @Command(name = "check", description = "Open each room without changing it, and report any damage.")
    static final class Check extends OnRooms {
        @Option(names = "--story", paramLabel = "FILE", description = "Show what this edited story would drop or move.")
        @Nullable
        String story;

        @Override
        int run(Storage rooms, Console console) throws IOException {
            RoomCheck check = new RoomCheck(
                    rooms,
                    story == null ? null : StoryFile.open(UserFiles.path(story)).program(),
                    console);
            return check.run(RoomSelection.of(rooms, names)) ? ExitStatus.OK : ExitStatus.STORY_FAULT;
        }
    }

    @Command(name = "backup", description = "Copy rooms, with their stories, to a new folder.")
    static final class BackUp extends OnRooms {
        @Option(names = "--to", paramLabel = "DIR", required = true, description = "The folder to create.")
        String folder = "";

        @Override
        int run(Storage rooms, Console console) throws IOException {
            List<Storage.Entry> selected = RoomSelection.of(rooms, names);
            try (Storage backup = StorageOptions.of(folder, null).open(true)) {
                if (!backup.list().isEmpty()) {
                    throw RoomCode.ROOM_IN_THE_WAY.failure(
                            "`" + folder + "` already holds rooms; give each backup a new folder");
                }
                return new RoomTransfer(rooms, backup, console).copy(selected);
            }
        }
    }

    @Command(name = "restore", description = "Replace rooms from a backup. What they hold now is kept as a backup.")
    static final class Restore extends OnRooms {
        @Option(names = "--from", paramLabel = "DIR", description = "A folder that `rooms backup` made.")
        @Nullable
        String folder;

        @Option(names = "--backup", paramLabel = "N", description = "One of the room's own backups; see `rooms list`.")
        @Nullable
        Integer number;

        @Option(names = "--force", description = "Also replace a room that is too damaged to be kept as a backup.")
        boolean force;

        @Override
        Storage open() {
            if (folder == null && number == null) {
                throw RoomCode.BAD_FLAG.failure("say what to restore, with --from DIR or --backup N");
            } else if (number != null && names.size() != 1) {
                throw RoomCode.BAD_FLAG.failure("--backup needs the name of one room");
            }
            return folder == null ? storage.openExisting() : storage.open(true);
        }

        @Override
        int run(Storage rooms, Console console) throws IOException {
            if (folder == null) {
                return restore(rooms, rooms, console);
            }
            try (Storage backup = StorageOptions.of(folder, null).open(false)) {
                return restore(backup, rooms, console);
            }
        }

        private int restore(Storage from, Storage to, Console console) throws IOException {
            return new RoomTransfer(from, to, console).restore(RoomSelection.of(from, names), number, force);
        }
    }

    @Command(name = "copy", description = "Copy rooms to another folder or database, or a room to another name.")
    static final class Copy extends OnRooms {
        @Option(names = "--to-data", paramLabel = "DIR", description = "The folder to copy to.")
        @Nullable
        String toData;

        @Option(names = "--to-database", paramLabel = "URL", description = "The database to copy to.")
        @Nullable
        String toDatabase;

        @Option(names = "--as", paramLabel = "ROOM", description = "The copy's name.")
        @Nullable
        String newName;

        @Override
        int run(Storage rooms, Console console) throws IOException {
            StorageOptions elsewhere = StorageOptions.of(toData, toDatabase);
            if ((toData != null && toDatabase != null) || (!elsewhere.isGiven() && newName == null)) {
                throw RoomCode.BAD_FLAG.failure(
                        "say where to copy to, with --as, or one of --to-data and --to-database");
            } else if (newName != null && names.size() != 1) {
                throw RoomCode.BAD_FLAG.failure("--as needs the name of one room to copy");
            }
            List<Storage.Entry> selected = RoomSelection.of(rooms, names);
            try (Storage target = (elsewhere.isGiven() ? elsewhere : storage).open(true)) {
                RoomTransfer transfer = new RoomTransfer(rooms, target, console);
                return newName == null
                        ? transfer.copy(selected)
                        : transfer.copyAs(selected.get(0), RoomSelection.name(newName));
            }
        }
    }

    @Command(name = "delete", description = "Delete rooms and their backups.")
    static final class Delete extends OnStorage {
        @Parameters(paramLabel = "ROOM", arity = "1..*", description = "Which rooms.")
        List<String> names = new ArrayList<>();

        @Override
        Storage open() {
            return storage.openExisting();
        }

        @Override
        int run(Storage rooms, Console console) throws IOException {
            for (Storage.Entry entry : RoomSelection.of(rooms, names)) {
                rooms.delete(entry.room());
                console.print(entry.room() + ": deleted\n");
            }
            rooms.deleteUnusedStories();
            return ExitStatus.OK;
        }
    }
}
