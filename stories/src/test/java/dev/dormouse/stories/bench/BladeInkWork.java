package dev.dormouse.stories.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Each {@link Task}, as a game would do it on blade-ink. */
final class BladeInkWork {
    private final Job job;
    private final Workloads workloads;
    private final int[][] playthroughs;
    private BladeInk story;
    private String save;
    private int waiting;

    BladeInkWork(Job job, Workloads workloads) {
        this.job = job;
        this.workloads = workloads;
        playthroughs = workloads.playthroughs(job.story());
        story = open();
    }

    Work prepare() {
        return switch (job.task()) {
            case PLAY -> new Work(this::playAll);
            case COMPILE -> compile();
            case SAVE -> save();
            case LOAD -> load();
            case IDLE -> idle();
            case PARK -> park();
            case TURNS -> turns();
            default -> throw new IllegalArgumentException("blade-ink has nothing like " + job.task());
        };
    }

    private BladeInk open() {
        return BladeInk.open(workloads.text(job.story() + ".ink.json"));
    }

    private void play(int[] picks, OutputSink sink) {
        for (int turn = 0; turn <= picks.length; turn++) {
            story.readLines(sink);
            story.readChoices(sink);
            if (turn < picks.length) {
                story.choose(picks[turn]);
            }
        }
    }

    private void playAll(OutputSink sink) {
        for (int[] picks : playthroughs) {
            story.reset();
            play(picks, sink);
        }
    }

    private Work compile() {
        String source = workloads.text(job.story() + ".ink");
        return new Work(sink -> story = BladeInk.compile(source), sink -> play(playthroughs[0], sink));
    }

    private Work save() {
        playFirstHalf();
        return new Work(sink -> save = story.save(), sink -> {
            story = open();
            story.load(save);
            playSecondHalf(sink);
        });
    }

    private Work load() {
        playFirstHalf();
        save = story.save();
        story = open();
        return new Work(sink -> story.load(save), this::playSecondHalf);
    }

    private void playFirstHalf() {
        play(Arrays.copyOf(playthroughs[0], playthroughs[0].length / 2), new OutputSink(false));
    }

    private void playSecondHalf(OutputSink sink) {
        play(Arrays.copyOfRange(playthroughs[0], playthroughs[0].length / 2, playthroughs[0].length), sink);
    }

    private List<String> startFlows() {
        List<String> flows =
                IntStream.range(0, job.size()).mapToObj(id -> "guard" + id).toList();
        for (int id = 0; id < flows.size(); id++) {
            story.switchFlow(flows.get(id));
            story.jumpTo("guard", id);
            story.readLines(new OutputSink(false));
        }
        return flows;
    }

    private Work idle() {
        int flows = startFlows().size();
        return new Work(
                sink -> {
                    waiting = 0;
                    for (int id = 0; id < flows; id++) {
                        waiting += (Boolean) story.evaluate("ready", id) ? 0 : 1;
                    }
                },
                sink -> sink.line(waiting + " wait"));
    }

    private Work park() {
        startFlows();
        return new Work(sink -> {}, sink -> sink.line(story.countFlows() + " wait"));
    }

    private Work turns() {
        List<String> flows = startFlows();
        return new Work(sink -> {
            for (String flow : flows) {
                story.switchFlow(flow);
                story.choose(0);
                story.readLines(sink);
            }
        });
    }
}
