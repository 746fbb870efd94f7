package dev.dormouse.stories.bench;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.compiler.internal.translation.files.CatalogFormat;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Stats;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.stories.translation.Translators;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Each {@link Task}, as a game would do it on Dormouse. */
final class DormouseWork implements StoryListener {
    private static final Duration FRAME = Duration.ofMillis(16);

    private final Job job;
    private final Workloads workloads;
    private final int[][] playthroughs;

    // Results are stored in fields, so that the JIT cannot optimise the work away.
    private Program program;
    private Rows rows;
    private String save;

    private OutputSink listening;
    private int writes;

    DormouseWork(Job job, Workloads workloads) {
        this.job = job;
        this.workloads = workloads;
        playthroughs = workloads.playthroughs(job.story());
        program = workloads.program(job.story());
    }

    Work prepare() {
        return switch (job.task()) {
            case PLAY -> new Work(sink -> playAll(DormouseWork::lineByLine, sink));
            case PLAY_BY_TURNS -> new Work(sink -> playAll(DormouseWork::wholeTurn, sink));
            case PLAY_TRANSLATED -> playTranslated();
            case COMPILE -> compile();
            case INFER_ROWS -> inferRows();
            case READ_PROGRAM -> readProgram();
            case SAVE -> save();
            case LOAD -> load();
            case IDLE, PARK ->
                WaitShape.ofStory(job.story())
                        .map(shape -> shape.prepare(program, job.size()))
                        .orElseGet(this::idle);
            case FIRST_WAITS -> firstWaits();
            case TURNS -> turns();
            case PRECISE_TICK, COARSE_TICK -> town();
            case ERRANDS -> errands();
        };
    }

    private static void lineByLine(Story story, OutputSink sink) {
        for (Line line = story.nextLine(); line != null; line = story.nextLine()) {
            sink.line(line.text());
        }
    }

    private static void wholeTurn(Story story, OutputSink sink) {
        story.nextLines(line -> sink.line(line.text()));
    }

    private static void play(Story story, int[] picks, BiConsumer<Story, OutputSink> reader, OutputSink sink) {
        for (int turn = 0; turn <= picks.length; turn++) {
            reader.accept(story, sink);
            for (Choice choice : story.choices()) {
                sink.choice(choice.text());
            }
            if (turn < picks.length) {
                story.choose(picks[turn]);
            }
        }
    }

    private void playAll(BiConsumer<Story, OutputSink> reader, OutputSink sink) {
        for (int[] picks : playthroughs) {
            play(program.start(0), picks, reader, sink);
        }
    }

    private Work playTranslated() {
        String source = workloads.text(job.story() + ".ink");
        byte[] file = Translators.file(Translators.compile(source), "el", CatalogFormat.PO, Translators::encipher);
        program = InkCompiler.compileText(source).withTranslation("el.po", file).program();
        return new Work(sink -> {
            for (int[] picks : playthroughs) {
                Story story = program.start(0);
                story.setLanguage("el");
                play(story, picks, DormouseWork::lineByLine, sink);
            }
        });
    }

    private void playFirst(OutputSink sink) {
        play(program.start(0), playthroughs[0], DormouseWork::lineByLine, sink);
    }

    private Work compile() {
        String source = workloads.text(job.story() + ".ink");
        return new Work(sink -> program = InkCompiler.compileText(source).program(), this::playFirst);
    }

    /** The public API has no way to infer rows apart from compiling. */
    private Work inferRows() {
        Bytecode bytecode = ((LoadedProgram) program).bytecode();
        return new Work(sink -> rows = RowInference.of(bytecode).rows(), sink -> {
            program = new LoadedProgram(bytecode, rows);
            playFirst(sink);
        });
    }

    private Work readProgram() {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            program.write(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] bytes = file.toByteArray();
        return new Work(sink -> program = read(bytes), this::playFirst);
    }

    private static Program read(byte[] bytes) {
        try {
            return Program.read(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Work save() {
        Story story = toBeSaved();
        return new Work(sink -> save = story.save(), sink -> {
            Story other = program.start(0);
            other.load(save);
            playOn(other, sink);
        });
    }

    private Work load() {
        save = toBeSaved().save();
        Story other = program.start(0);
        return new Work(sink -> other.load(save), sink -> playOn(other, sink));
    }

    private Story toBeSaved() {
        if (!job.sizes().isEmpty()) {
            return storyWithFlows();
        }
        Story story = program.start(0);
        int[] picks = playthroughs[0];
        play(story, Arrays.copyOf(picks, picks.length / 2), DormouseWork::lineByLine, new OutputSink(false));
        return story;
    }

    private void playOn(Story loaded, OutputSink sink) {
        int[] picks = playthroughs[0];
        play(loaded, Arrays.copyOfRange(picks, picks.length / 2, picks.length), DormouseWork::lineByLine, sink);
    }

    private Story storyWithFlows() {
        Story story = program.start(0);
        for (int id = 0; id < job.size(); id++) {
            story.spawn("guard", Value.of(id));
        }
        story.tick(Duration.ZERO);
        return story;
    }

    private Work idle() {
        Story story = storyWithFlows();
        return new Work(
                sink -> story.tick(FRAME), sink -> sink.line(story.stats().asleep() + " wait"));
    }

    /** A new {@link Program} has worked out nothing yet about its rows. */
    private Work firstWaits() {
        LoadedProgram loaded = (LoadedProgram) program;
        return new Work(sink -> {
            Story story =
                    new LoadedProgram(loaded.bytecode(), loaded.executable().rows()).start(0);
            for (int i = 0; i < job.size(); i++) {
                story.spawn("watcher_" + i);
            }
            story.tick(FRAME);
            sink.line(story.stats().asleep() + " wait");
        });
    }

    private Work turns() {
        Story story = storyWithFlows();
        story.setListener(this);
        return new Work(sink -> {
            listening = sink;
            story.tick(FRAME);
        });
    }

    @Override
    public void onLine(Line line) {
        listening.line(line.text());
    }

    /** Its sink gets a line for each condition that one tick checks, and a choice for each flow that it wakes. */
    private Work town() {
        String[] cells =
                program.variables().stream().map(Program.Variable::name).toArray(String[]::new);
        Story story = program.start(0);
        for (int flow = 0; flow < job.size(); flow++) {
            story.spawn("watcher_" + flow % cells.length);
        }
        story.tick(Duration.ZERO);
        BiConsumer<String, Value> writer = job.task() == Task.PRECISE_TICK ? story::queue : story::set;
        int writesPerTick = job.sizes().get(1);
        Consumer<OutputSink> tick = sink -> {
            for (int i = 0; i < writesPerTick; i++) {
                writes = writes % Integer.MAX_VALUE + 1;
                writer.accept(cells[writes % cells.length], Value.of(writes));
            }
            story.tick(FRAME);
        };
        story.tick(Duration.ZERO);
        Stats before = story.stats();
        return new Work(tick, sink -> {
            for (long i = before.conditionChecks(); i < story.stats().conditionChecks(); i++) {
                sink.line("checked");
            }
            for (long i = before.wakes(); i < story.stats().wakes(); i++) {
                sink.choice("woke");
            }
        });
    }

    private Work errands() {
        Story story = program.start(0);
        return new Work(
                sink -> {
                    story.spawn("dispatcher", Value.of(job.size()));
                    while (story.stats().flows() > 0) {
                        story.tick(FRAME);
                    }
                },
                sink -> sink.line(story.get("done").toString()));
    }
}
