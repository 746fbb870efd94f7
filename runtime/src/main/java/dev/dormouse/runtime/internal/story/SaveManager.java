package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.format.AtomicFile;
import dev.dormouse.runtime.internal.save.RestoredStory;
import dev.dormouse.runtime.internal.save.SnapshotResolver;
import dev.dormouse.runtime.internal.save.json.OutlineJsonCache;
import dev.dormouse.runtime.internal.save.json.SaveParser;
import dev.dormouse.runtime.internal.save.json.SaveWriter;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves and loads a story. One that does neither never loads this class, nor any that it uses. */
final class SaveManager {
    private final Engine engine;
    private final ProgramIndex atlas;
    private final OutlineJsonCache knotJson = new OutlineJsonCache();

    SaveManager(Engine engine, LoadedProgram program) {
        this.engine = engine;
        atlas = program.atlas();
    }

    String save() {
        return SaveWriter.toText(capture(), knotJson);
    }

    void save(Path file) throws IOException {
        Snapshot snapshot = capture();
        AtomicFile.replace(file, out -> SaveWriter.write(snapshot, knotJson, out));
    }

    /** No, while there can be no save. */
    boolean wouldExceed(long bytes) {
        if (engine.scheduler.awaiting > 0) {
            return false;
        }
        engine.turns.evict();
        return SaveWriter.exceeds(new SnapshotCapture(engine, atlas).snapshot(), knotJson, bytes);
    }

    private Snapshot capture() {
        engine.guard.checkAtRest("save the story");
        if (engine.scheduler.awaiting > 0) {
            for (FlowState flow : engine.scheduler.registry.all()) {
                if (flow.detail instanceof PendingCall call) {
                    String external = engine.program
                            .bytecode()
                            .externals()
                            .get(call.external)
                            .name();
                    throw new IllegalStateException("cannot save while the flow `" + flow.name() + "` waits for the"
                            + " external `" + external + "`; save once it has taken in the answer");
                }
            }
        }
        engine.turns.evict();
        return new SnapshotCapture(engine, atlas).snapshot();
    }

    LoadReport load(String text) {
        engine.guard.checkAtRest("load a save");
        Snapshot snapshot;
        try {
            snapshot = SaveParser.parse(text);
        } catch (OutOfMemoryError e) {
            throw tooLarge();
        }
        return load(snapshot);
    }

    LoadReport load(Path file) throws IOException {
        engine.guard.checkAtRest("load a save");
        Snapshot snapshot;
        try (InputStream in = Files.newInputStream(file)) {
            snapshot = SaveParser.parse(in);
        } catch (OutOfMemoryError e) {
            throw tooLarge();
        }
        return load(snapshot);
    }

    private static SaveException tooLarge() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new SaveException(
                SaveException.Reason.OVER_LIMIT,
                "the save does not fit in the " + megabytes + " MB of memory that Java was given");
    }

    private LoadReport load(Snapshot snapshot) {
        RestoredStory restored;
        try {
            restored = SnapshotResolver.resolve(snapshot, atlas, engine.limits);
        } catch (OutOfMemoryError e) {
            throw tooLarge();
        }
        SnapshotRestore restoration = new SnapshotRestore(engine, restored);
        restoration.install(snapshot.world());
        engine.observers.tellForHost();
        engine.events.throwHeld();
        return restored.notes().report();
    }
}
