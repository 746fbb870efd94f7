package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Save;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.format.AtomicFile;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Observers;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.save.RestoredStory;
import dev.dormouse.runtime.internal.save.SnapshotResolver;
import dev.dormouse.runtime.internal.save.ink.InkSave;
import dev.dormouse.runtime.internal.save.json.OutlineJsonCache;
import dev.dormouse.runtime.internal.save.json.ParsedSave;
import dev.dormouse.runtime.internal.save.json.SaveParser;
import dev.dormouse.runtime.internal.save.json.SaveWriter;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.schedule.ResidentFlow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves and loads a story. One that does neither never loads this class, nor any that it uses. */
final class SaveManager {

    private final OutlineJsonCache knotJson = new OutlineJsonCache();

    private final ProgramIndex programIndex;
    private final Limits limits;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Observers observers;

    private final ResidentFlow resident;
    private final SnapshotCapture capture;
    private final SnapshotRestore restore;

    SaveManager(
            ProgramIndex programIndex,
            Limits limits,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Observers observers,
            ResidentFlow resident,
            SnapshotCapture capture,
            SnapshotRestore restore) {
        this.programIndex = programIndex;
        this.limits = limits;
        this.guard = guard;
        this.listener = listener;
        this.observers = observers;

        this.resident = resident;
        this.capture = capture;
        this.restore = restore;
    }

    String save() {
        return SaveWriter.toText(capture(), knotJson);
    }

    void save(Path file) throws IOException {
        Snapshot snapshot = capture();
        AtomicFile.replace(file, out -> SaveWriter.write(snapshot, knotJson, out));
    }

    Save snapshot() {
        return new TakenSave(capture());
    }

    boolean wouldExceed(long bytes) {

        resident.evict();
        return SaveWriter.exceeds(capture.snapshot(), knotJson, bytes);
    }

    private Snapshot capture() {
        guard.checkNotBusy("save the story");

        resident.evict();
        return capture.snapshot();
    }

    LoadReport load(String text) {
        guard.checkNotBusy("load a save");
        ParsedSave save;
        try {
            save = SaveParser.parse(text);
        } catch (OutOfMemoryError e) {
            throw tooLarge();
        }
        return load(save);
    }

    LoadReport load(Path file) throws IOException {
        guard.checkNotBusy("load a save");
        ParsedSave save;
        try (InputStream in = Files.newInputStream(file)) {
            save = SaveParser.parse(in);
        } catch (OutOfMemoryError e) {
            throw tooLarge();
        }
        return load(save);
    }

    private static SaveException tooLarge() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new SaveException(
                SaveException.Reason.OVER_LIMIT,
                "the save does not fit in the " + megabytes + " MB of memory that Java was given");
    }

    private LoadReport load(ParsedSave save) {
        if (save.snapshot() != null) {
            return load(save.snapshot());
        }
        InkSave converted;
        try {
            converted = InkSave.convert(save.inkJson(), programIndex);
        } catch (OutOfMemoryError e) {
            throw tooLarge();
        }
        return converted.report(load(converted.snapshot()));
    }

    LoadReport load(Save taken) {
        guard.checkNotBusy("load a save");
        return load(((TakenSave) taken).snapshot());
    }

    LoadReport loadFrom(SaveManager other) {
        return load(other.capture());
    }

    private LoadReport load(Snapshot snapshot) {
        RestoredStory restored;
        try {
            restored = SnapshotResolver.resolve(snapshot, programIndex, limits, restore.localizer());
        } catch (OutOfMemoryError e) {
            throw tooLarge();
        }
        restore.install(restored, snapshot.world());
        listener.lastLine = snapshot.lastLine() == null
                ? null
                : restore.lastLine(snapshot.lastLine(), snapshot.fingerprint().equals(programIndex.fingerprint()));
        observers.notifyForHost();
        listener.throwDeferred();
        return restored.notes().report();
    }

    /** It shares nothing that changes with the story, so any thread can write it. */
    private record TakenSave(Snapshot snapshot) implements Save {
        @Override
        public String text() {
            return SaveWriter.toText(snapshot, new OutlineJsonCache());
        }

        @Override
        public void write(Path file) throws IOException {
            AtomicFile.replace(file, out -> SaveWriter.write(snapshot, new OutlineJsonCache(), out));
        }
    }
}
