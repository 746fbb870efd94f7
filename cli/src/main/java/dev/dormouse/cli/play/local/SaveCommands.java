package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.View;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The commands that use saves: {@code :save}, {@code :load}, {@code :undo}, and reloading an edited story. */
final class SaveCommands {
    /** An overestimate, used to tell that a save would be too large to keep without making it. */
    private static final long CHARACTERS_PER_FLOW = 500;

    private static final int HEAP_SHARE = 16;

    private final Playthrough playthrough;
    private final View view;
    private final UndoHistory history = new UndoHistory(Runtime.getRuntime().maxMemory() / HEAP_SHARE);

    SaveCommands(Playthrough playthrough, View view) {
        this.playthrough = playthrough;
        this.view = view;
    }

    void save(Path file) {
        try {
            SaveFile.write(playthrough.story(), playthrough.hostState(), file);
        } catch (IOException e) {
            throw UserFiles.unwritable(file, e);
        } catch (OutOfMemoryError e) {
            // Saving changes nothing, so play can go on.
            throw CommandFailure.of(e);
        }
        view.note("Saved to " + file + ".");
    }

    /** A person is shown the last line again, to see where they were. */
    void load(Path file, boolean repeatsLastLine) {
        LoadReport report;
        try {
            report = playthrough.story().load(file);
        } catch (IOException e) {
            throw UserFiles.unreadable(file, e);
        } catch (SaveException e) {
            throw UserFiles.unreadable(file, String.valueOf(e.getMessage()));
        }
        history.clear();
        view.note("Loaded " + file + ".");
        view.jumped();
        Story story = playthrough.story();
        HostState host = SaveFile.readHostState(file, playthrough.players().afterLoading(story));
        Line last = story.lastLine().orElse(null);
        if (repeatsLastLine
                && last != null
                && host.players().audienceOf(last).contains(host.players().current())) {
            view.line(last.flow().name(), last.text(), last.tags());
        }
        resume(story, report, host);
    }

    /** Makes a pick that can be undone. Most picks are only recorded, as a save costs by the size of the whole story. */
    void choose(OfferedChoices.Option option) {
        int index = playthrough.offer().options().indexOf(option);
        boolean continues = history.isRecording();
        Recording recording = continues ? history.last() : startRecordingIfItFits(playthrough.story());
        playthrough.choose(option);
        if (recording != null) {
            recording.pick(index, option.text());
            playthrough.recordInto(recording);
            if (!continues) {
                history.push(recording);
            }
        }
    }

    private @Nullable Recording startRecordingIfItFits(Story story) {
        try {
            return history.reserve(story.stats().flows() * CHARACTERS_PER_FLOW)
                    ? new Recording(story.program(), new Recording.Moment(story.save(), playthrough.hostState()))
                    : null;
        } catch (OutOfMemoryError e) {
            history.overflow();
            return null;
        }
    }

    void undo() {
        String choice = history.last().lastChoice();
        Recording.Moment before;
        try {
            before = history.last().beforeLastPick();
        } catch (OutOfMemoryError e) {
            // The replay had a story of its own, so play can go on.
            throw CommandFailure.of(e);
        }
        LoadReport report = load(playthrough.story(), before.save(), "the story has changed too much to go back");
        history.dropLastPick();
        view.jumped();
        view.note("Took back `" + choice + "`.");
        resume(playthrough.story(), report, before.host());
    }

    void clearUndoHistory() {
        history.clear();
    }

    /** Carries on in a story that has just been started from a new version of the program. */
    void moveTo(Story edited, String announcement) {
        HostState host = playthrough.hostState();
        String save = playthrough.story().save();
        LoadReport report = load(edited, save, "the new version can be played only after `:restart`");
        view.note(announcement);
        resume(edited, report, host);
    }

    private static LoadReport load(Story story, String save, String ifRefused) {
        try {
            return story.load(save);
        } catch (SaveException e) {
            throw CommandFailure.badRequest(CliCode.UNREADABLE_FILE.error(ifRefused + ": " + e.getMessage()));
        }
    }

    private void resume(Story story, LoadReport report, HostState host) {
        for (LoadReport.Note note : report.notes()) {
            Problem warning = CliCode.CHANGED_BY_LOAD.warning(note.message());
            view.problem(
                    note.location().isPresent() ? warning.at(note.location().get()) : warning);
        }
        playthrough.attach(story, host);
        playthrough.settle();
    }
}
