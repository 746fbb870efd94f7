package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** Finds the sleeps that have no time limit, and whose condition reads nothing that can change while they last. */
final class ConstantSleeps {
    private static final int NAMES_SHOWN = 4;

    private ConstantSleeps() {}

    static void check(WriterAnalysis writerAnalysis, RunningStory fresh, BitSet reachable, LintReporter warnings) {
        List<SleepSite> sleeps = writerAnalysis.bytecode().sleeps();
        BitSet wakeable = writerAnalysis.wakeableConditions();
        BitSet deadlocked = Deadlocks.find(writerAnalysis, fresh, wakeable, reachable);
        BitSet interruptible = null;
        for (int index = 0; index < sleeps.size(); index++) {
            SleepSite sleep = sleeps.get(index);
            if (deadlocked.get(index) || (sleep.isOpenEnded() && !wakeable.get(sleep.condition()))) {
                interruptible = interruptible != null ? interruptible : InterruptReach.of(writerAnalysis);
                if (!interruptible.get(sleep.resume()) || !isLeftToInterrupts(sleep, writerAnalysis)) {
                    report(sleep.condition(), deadlocked.get(index), writerAnalysis, warnings);
                }
            }
        }
    }

    /** Such a sleep is meant to last until an interrupt diverts the flow, or writes one of the flow's own cells. */
    private static boolean isLeftToInterrupts(SleepSite sleep, WriterAnalysis writerAnalysis) {
        int[] cells = writerAnalysis.reads().firstCells(sleep.condition());
        return cells.length == 0
                || Arrays.stream(cells)
                        .anyMatch(cell -> writerAnalysis.isLocal(cell) && writerAnalysis.writersOf(cell).length > 0);
    }

    private static void report(int index, boolean deadlocked, WriterAnalysis writerAnalysis, LintReporter warnings) {
        Bytecode bytecode = writerAnalysis.bytecode();
        int[] cells = writerAnalysis.reads().firstCells(index);
        String reason;
        String help;
        if (deadlocked) {
            reason = "the story changes " + names(cells, bytecode) + " only after a sleep that never ends";
            help =
                    "change it in a flow that is awake; or, if the game sets it, put `#@host` on the line above its `VAR`";
        } else if (cells.length == 0) {
            reason = "its condition reads nothing that can change";
            help = "a temp keeps its value while the flow sleeps; wait for a `VAR`, or pass one by `ref`";
        } else if (Arrays.stream(cells).anyMatch(writerAnalysis::isLocal)) {
            reason = "no other flow can change " + names(cells, bytecode);
            help = "each flow has its own copy of what is marked `#@local`, so wait for something that is shared";
        } else {
            reason = "nothing in the story changes " + names(cells, bytecode);
            help = "if the game sets it, put `#@host` on the line above its `VAR`";
        }
        Condition condition = bytecode.conditions().get(index);
        warnings.add(
                LintCode.UNWAKEABLE_SLEEP,
                bytecode.sourceMap().at(condition.start()),
                condition.source(),
                "nothing can wake this sleep: " + reason,
                help);
    }

    private static String names(int[] cells, Bytecode bytecode) {
        String shown = Arrays.stream(cells)
                .limit(NAMES_SHOWN)
                .mapToObj(cell -> "`" + CellNames.of(bytecode, cell) + "`")
                .collect(Collectors.joining(" or "));
        return cells.length > NAMES_SHOWN ? shown + " or anything else that it reads" : shown;
    }
}
