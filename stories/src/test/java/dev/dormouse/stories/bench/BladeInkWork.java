package dev.dormouse.stories.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Each {@link Task}, as a game would do it on blade-ink. */
final class BladeInkWork {
    private final Job job;
    private final Workloads materials;
    private final int[][] playthroughs;
    private BladeInk story;
    private String save;
    private int waiting;

    BladeInkWork(Job job, Workloads materials) {
        this.job = job;
        this.materials = materials;
        playthroughs = materials.playthroughs(job.story());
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
        return BladeInk.open(materials.text(job.story() + ".ink.json"));
    }

    private void play(int[] picks, OutputSink receipt) {
        for (int turn = 0; turn <= picks.length; turn++) {
            story.readLines(receipt);
            story.readChoices(receipt);
            if (turn < picks.length) {
                story.choose(picks[turn]);
            }
        }
    }

    private void playAll(OutputSink receipt) {
        for (int[] picks : playthroughs) {
            story.reset();
            play(picks, receipt);
        }
    }

    private Work compile() {
        String source = materials.text(job.story() + ".ink");
        return new Work(receipt -> story = BladeInk.compile(source), receipt -> play(playthroughs[0], receipt));
    }

    private Work save() {
        playFirstHalf();
        return new Work(receipt -> save = story.save(), receipt -> {
            story = open();
            story.load(save);
            playSecondHalf(receipt);
        });
    }

    private Work load() {
        playFirstHalf();
        save = story.save();
        story = open();
        return new Work(receipt -> story.load(save), this::playSecondHalf);
    }

    private void playFirstHalf() {
        play(Arrays.copyOf(playthroughs[0], playthroughs[0].length / 2), new OutputSink(false));
    }

    private void playSecondHalf(OutputSink receipt) {
        play(Arrays.copyOfRange(playthroughs[0], playthroughs[0].length / 2, playthroughs[0].length), receipt);
    }

    private List<String> startCrowd() {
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
        int flows = startCrowd().size();
        return new Work(
                receipt -> {
                    waiting = 0;
                    for (int id = 0; id < flows; id++) {
                        waiting += (Boolean) story.evaluate("ready", id) ? 0 : 1;
                    }
                },
                receipt -> receipt.line(waiting + " wait"));
    }

    private Work park() {
        startCrowd();
        return new Work(receipt -> {}, receipt -> receipt.line(story.countFlows() + " wait"));
    }

    private Work turns() {
        List<String> flows = startCrowd();
        return new Work(receipt -> {
            for (String flow : flows) {
                story.switchFlow(flow);
                story.choose(0);
                story.readLines(receipt);
            }
        });
    }
}
