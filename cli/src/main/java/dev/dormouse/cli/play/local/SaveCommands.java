package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.play.OfferedChoices;
import dev.dormouse.cli.play.View;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
            SaveFile.write(playthrough.story(), playthrough.promptOrder(), file);
        } catch (IOException e) {
            throw UserFiles.unwritable(file, e);
        } catch (OutOfMemoryError e) {
            // Saving changes nothing, so play can go on.
            throw CommandFailure.of(e);
        }
        view.note("Saved to " + file + ".");
    }

    void load(Path file) {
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
        resume(playthrough.story(), report, SaveFile.readPromptOrder(file));
    }

    /** Makes a pick that can be undone. */
    void choose(OfferedChoices.Option option) {
        UndoHistory.Entry entry = entryIfItFits(playthrough.story(), option);
        playthrough.choose(option);
        if (entry != null) {
            history.push(entry);
        }
    }

    private UndoHistory.@Nullable Entry entryIfItFits(Story story, OfferedChoices.Option option) {
        try {
            return history.reserve(story.stats().flows() * CHARACTERS_PER_FLOW)
                    ? new UndoHistory.Entry(story.save(), playthrough.promptOrder(), option.text())
                    : null;
        } catch (OutOfMemoryError e) {
            history.overflow();
            return null;
        }
    }

    void undo() {
        UndoHistory.Entry entry = history.last();
        LoadReport report = load(playthrough.story(), entry.save(), "the story has changed too much to go back");
        history.dropLast();
        view.note("Took back `" + entry.choice() + "`.");
        resume(playthrough.story(), report, entry.promptOrder());
    }

    void clearUndoHistory() {
        history.clear();
    }

    /** Carries on in a story that has just been started from a new version of the program. */
    void moveTo(Story edited, String announcement) {
        List<String> promptOrder = playthrough.promptOrder();
        String save = playthrough.story().save();
        LoadReport report = load(edited, save, "the new version can be played only after `:restart`");
        view.note(announcement);
        resume(edited, report, promptOrder);
    }

    private static LoadReport load(Story story, String save, String ifRefused) {
        try {
            return story.load(save);
        } catch (SaveException e) {
            throw CommandFailure.badRequest(CliCode.UNREADABLE_FILE.error(ifRefused + ": " + e.getMessage()));
        }
    }

    private void resume(Story story, LoadReport report, List<String> promptOrder) {
        for (LoadReport.Note note : report.notes()) {
            Problem warning = CliCode.CHANGED_BY_LOAD.warning(note.message());
            view.problem(
                    note.location().isPresent() ? warning.at(note.location().get()) : warning);
        }
        playthrough.attach(story, promptOrder);
        playthrough.settle();
    }
}
