package dev.dormouse.stories.wakes.reference;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow.Status;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.ConditionEvaluator;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.Output;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.StackImage;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** What a flow waits for between two turns. */
interface ReferenceWait {
    Status status();

    /** Asked in every pass, until the flow is runnable. */
    boolean isDue();

    /** At the flow's turn: checks again, and if it can go on, loads it into the machine. */
    boolean resume();

    /** Waits only for its turn. */
    record Ready(Runnable load) implements ReferenceWait {
        @Override
        public Status status() {
            return Status.RUNNABLE;
        }

        @Override
        public boolean isDue() {
            return true;
        }

        @Override
        public boolean resume() {
            load.run();
            return true;
        }
    }

    record Asleep(ReferenceFlow flow, SleepSite site, long deadlineMillis) implements ReferenceWait {
        @Override
        public Status status() {
            return Status.ASLEEP;
        }

        boolean holds() {
            return site.condition() != Bytecode.NONE
                    && flow.story.machine.conditionEvaluator().holds(flow, site.condition());
        }

        @Override
        public boolean isDue() {
            return flow.story.nowMillis() >= deadlineMillis || holds();
        }

        @Override
        public boolean resume() {
            if (!isDue()) {
                flow.story.contested++;
                return false;
            }
            // Once the time is up, the condition is checked only for a story that asks how the wait ended.
            boolean asks = flow.story.program.uses(Opcode.TIMED_OUT) && site.condition() != Bytecode.NONE;
            flow.story.machine.setTimedOut(flow, asks && !holds());
            flow.story.wakes++;
            flow.address = site.resume();
            flow.story.machine.load(flow);
            return true;
        }
    }

    /** A policy and its state. An idle flow waits on this. */
    final class Idle implements ReferenceWait {
        final Policy policy;

        private final ReferenceFlow flow;
        private final ReferenceStory story;
        private Set<Reading> readings;
        private Set<Reading> readingsAtWake;
        private boolean latched;

        Idle(ReferenceFlow flow, Policy policy) {
            this.flow = flow;
            this.policy = policy;
            story = flow.story;
        }

        @Override
        public Status status() {
            return Status.IDLE;
        }

        @Override
        public boolean isDue() {
            boolean holds = holds();
            readingsAtWake = holds ? readingsAtWake : null;
            return switch (policy.kind()) {
                case ONCE -> holds;
                case PERSISTENT -> holds && !readings.equals(readingsAtWake);
                case LATCH -> holds != latched;
            };
        }

        private boolean holds() {
            ConditionEvaluator evaluator = story.machine.conditionEvaluator();
            StackImage call = story.stack(
                    policy.function(), Frames.FUNCTION, policy.arguments().toArray(Value[]::new));
            readings = new HashSet<>();
            evaluator.traceInto(readings);
            try {
                return evaluator.holds(flow, call, story.values.place(policy.function()));
            } finally {
                evaluator.traceInto(null);
            }
        }

        private Place place(String path) {
            return story.program.place(story.values.place(path));
        }

        @Override
        public boolean resume() {
            if (!isDue()) {
                return false;
            }
            story.wakes++;
            story.policyWakes++;
            latched = !latched;
            readingsAtWake = readings;
            flow.policy = policy.kind() == Policy.Kind.ONCE ? null : this;
            flow.enter(place(policy.knot()), story.stack(policy.knot(), Frames.ROOT));
            return true;
        }
    }

    /** A pick, or with live choices, the moment when only the fallback is left. */
    final class Choosing implements ReferenceWait {
        ChoiceMenu menu;
        Choice picked;

        private final ReferenceFlow flow;
        private final Machine machine;

        Choosing(ReferenceFlow flow) {
            this.flow = flow;
            machine = flow.story.machine;
            menu = machine.hasLiveChoices() ? machine.conditionEvaluator().menu(flow, flow.lastChoice) : machine.menu();
        }

        @Override
        public Status status() {
            return flow.extras.choosesBest ? Status.ASLEEP : Status.CHOOSING;
        }

        @Override
        public boolean isDue() {
            if (machine.hasLiveChoices()) {
                menu = machine.conditionEvaluator().menu(flow, flow.lastChoice);
            }
            return automatic() != null;
        }

        /** The choice that is taken without a pick. */
        private GatheredChoice automatic() {
            if (menu.shown().isEmpty()) {
                return menu.fallback();
            }
            if (flow.extras.choosesBest) {
                FlowCells cells = flow.story.cellsOf(flow);
                return menu.shown().stream()
                        .map(GatheredChoice.class::cast)
                        .sorted(Comparator.comparingInt((GatheredChoice choice) ->
                                        -choice.site().conditionCount())
                                .thenComparingInt(
                                        choice -> cells.visits(choice.site().counter())))
                        .findFirst()
                        .orElseThrow();
            }
            return isPastDeadline() ? menu.fallback() : null;
        }

        private boolean isPastDeadline() {
            long deadline = flow.extras.choiceDeadlineMillis;
            return deadline != FlowExtras.NO_TIME && flow.story.nowMillis() >= deadline;
        }

        @Override
        public boolean resume() {
            Choice pick = picked;
            picked = null;
            boolean fallbackDue = isDue();
            if (pick == null ? fallbackDue : menu.shown().contains(pick)) {
                flow.story.wakes += flow.extras.choosesBest ? 1 : 0;
                machine.setTimedOut(
                        flow,
                        pick == null
                                && !flow.extras.choosesBest
                                && !menu.shown().isEmpty());
                machine.takeChoice(flow, pick == null ? automatic() : (GatheredChoice) pick);
                return true;
            }
            if (pick != null) {
                flow.story.callbacks.tell(listener -> listener.onPickRefused(flow.facade, pick));
            }
            if (pick != null || !menu.shown().isEmpty()) {
                flow.story.callbacks.tell(listener -> listener.onChoicesChanged(flow.facade));
            }
            return false;
        }
    }

    /** The answer of an asynchronous external. */
    record Awaiting(ReferenceFlow flow, int external, CompletableFuture<?> answer, Output unfinished)
            implements ReferenceWait {
        @Override
        public Status status() {
            return Status.AWAITING;
        }

        @Override
        public boolean isDue() {
            return answer.isDone();
        }

        @Override
        public boolean resume() {
            ReferenceStory story = flow.story;
            story.machine.load(flow);
            story.machine.attachOutput(unfinished);
            try {
                story.externals.pushAnswer(external, answer.join(), story.machine.operands());
            } catch (CompletionException broken) {
                throw StoryError.hostFailed(story.externals.describe(external), broken.getCause());
            }
            return true;
        }
    }
}
