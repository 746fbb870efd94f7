package dev.dormouse.cli.tools.explore;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.tools.coverage.Endings;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.value.FaultCode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Records the coverage and the symptoms of one run. */
final class RunRecorder {
    private static final String LIMIT_CODES = "R04";
    private static final int CHARACTERS_PER_UNIT = 16;
    private static final int MAX_LIST_STATES = 200;

    /** A symptom's first occurrence, and the number of inputs before it. */
    record Note(int inputs, Fault detail) {}

    /** A value that a list variable has had. */
    record ListState(String variable, Value value) {}

    /** A copy of all that has been recorded, for a {@link Checkpoint}. */
    record Progress(
            BitSet visited,
            Map<Symptom, Note> notes,
            Set<Endings.Ending> endings,
            Map<ListState, Integer> listStates,
            Map<Integer, Integer> lastDivertTo,
            List<String> primaryFlows,
            int inputsAtLastCoverage,
            int lastStop,
            int lastFinish,
            boolean primaryEnded) {}

    final BitSet visited = new BitSet();
    final Map<Symptom, Note> notes = new LinkedHashMap<>();
    final Set<Endings.Ending> endings = new HashSet<>();

    /** With the number of inputs that first led to each. */
    final Map<ListState, Integer> listStates = new LinkedHashMap<>();

    private final StoryFacts facts;
    private final RunBudget effort;
    private final IntSupplier inputs;
    private List<Flow> primaryFlows = List.of();
    /** For each shared {@code END}, the last divert that led towards it. */
    private final Map<Integer, Integer> lastDivertTo = new HashMap<>();

    private @Nullable Flow main;
    private int addressesVisited;
    private int inputsAtLastCoverage;
    private int lastStop = NONE;
    private int lastFinish = NONE;
    private boolean primaryEnded;
    private boolean faulted;

    RunRecorder(StoryFacts facts, RunBudget effort, IntSupplier inputs) {
        this.facts = facts;
        this.effort = effort;
        this.inputs = inputs;
    }

    /** Listens to a story that has just been started or loaded, and forwards the events that affect the prompt to {@code player}. */
    void listenTo(Story story, StoryListener player) {
        primaryFlows = story.flows();
        main = story.main();
        facts.listVariables.forEach(name -> story.observe(name, this::noteListState));
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                effort.add(line.text().length() / CHARACTERS_PER_UNIT);
            }

            @Override
            public void onChoices(Flow flow) {
                player.onChoices(flow);
            }

            @Override
            public void onChoicesChanged(Flow flow) {
                player.onChoicesChanged(flow);
            }

            @Override
            public void onPickRefused(Flow flow, Choice choice) {
                player.onPickRefused(flow, choice);
            }

            @Override
            public void onEnd(Flow flow) {
                player.onEnd(flow);
                noteEnd(flow);
            }

            @Override
            public void onFault(Fault fault) {
                noteFault(fault);
            }

            @Override
            public void onWarning(Fault warning) {
                note(new Symptom(Symptom.Kind.WARNING, warning.code(), addressOf(warning)), warning);
            }
        });
    }

    Progress progress() {
        return new Progress(
                (BitSet) visited.clone(),
                new LinkedHashMap<>(notes),
                new HashSet<>(endings),
                new LinkedHashMap<>(listStates),
                new HashMap<>(lastDivertTo),
                primaryFlows.stream()
                        .filter(flow -> !flow.status().isFinished())
                        .map(Flow::name)
                        .toList(),
                inputsAtLastCoverage,
                lastStop,
                lastFinish,
                primaryEnded);
    }

    /** Goes on from a checkpoint, once it listens to the story that was loaded from it. */
    void restore(Progress progress) {
        visited.or(progress.visited());
        addressesVisited = visited.cardinality();
        notes.putAll(progress.notes());
        endings.addAll(progress.endings());
        listStates.putAll(progress.listStates());
        lastDivertTo.putAll(progress.lastDivertTo());
        primaryFlows = primaryFlows.stream()
                .filter(flow -> progress.primaryFlows().contains(flow.name()))
                .toList();
        inputsAtLastCoverage = progress.inputsAtLastCoverage();
        lastStop = progress.lastStop();
        lastFinish = progress.lastFinish();
        primaryEnded = progress.primaryEnded();
    }

    void onCoveragePoint(int address) {
        effort.add(RunBudget.PER_COVERAGE_POINT);
        if (!visited.get(address)) {
            visited.set(address);
            addressesVisited++;
            inputsAtLastCoverage = inputs.getAsInt();
        }
        Opcode opcode = facts.opcodeAt(address);
        if (opcode == Opcode.END || opcode == Opcode.DONE) {
            lastStop = address;
        } else if (opcode == Opcode.DIVERT || opcode == Opcode.TUNNEL) {
            lastDivertTo.put(facts.story.endings().endAfter(address), address);
        }
    }

    void note(Symptom symptom, Fault detail) {
        notes.putIfAbsent(symptom, new Note(inputs.getAsInt(), detail));
    }

    /** Notes a symptom that the runtime says nothing about. */
    void note(Symptom.Kind kind, int address, String flow) {
        note(
                new Symptom(kind, "", address),
                new Fault("", "", flow, List.of(InstrumentedStory.locationOf(address)), null));
    }

    /** Looks at the primary flows of a story that has settled. */
    void noteUsedUpChoices() {
        for (Flow flow : primaryFlows) {
            if (flow.status() == Flow.Status.CHOOSING
                    && flow.choices().isEmpty()
                    && flow.choiceDeadline().isEmpty()
                    && flow.waits().isEmpty()) {
                flow.location()
                        .ifPresent(at -> note(Symptom.Kind.USED_UP, InstrumentedStory.addressOf(at), flow.name()));
            }
        }
    }

    private void noteListState(String variable, Value before, Value after) {
        if (listStates.size() < MAX_LIST_STATES) {
            listStates.putIfAbsent(new ListState(variable, after), inputs.getAsInt());
        }
    }

    /** Notes where the last flow to finish did so, unless the story has had a proper ending. */
    void noteImplicitEnding() {
        if (!primaryEnded && lastFinish != NONE) {
            noteEnding(lastFinish);
        }
    }

    /** Whether a flow is {@code main} or a player's first: one whose end is an ending of the story. */
    boolean isPrimary(Flow flow) {
        return primaryFlows.contains(flow);
    }

    /** Whether a primary flow, or else the last flow to finish, reached {@code -> END}. */
    boolean sawAnEnd() {
        return primaryEnded || (lastFinish != NONE && facts.opcodeAt(lastFinish) == Opcode.END);
    }

    /** Whether a primary flow reached {@code -> END}, and no player is still in the story. The world may go on. */
    boolean playersHaveEnded() {
        return primaryEnded
                && primaryFlows.stream()
                        .filter(flow -> !flow.equals(main))
                        .allMatch(flow -> flow.status().isFinished());
    }

    /** Grows with each address and each symptom that is new to this run. */
    int discoveries() {
        return addressesVisited + notes.size();
    }

    boolean sawAFault() {
        return faulted;
    }

    /** How many inputs have been given since the run last reached a new address. */
    int inputsSinceNewCoverage() {
        return inputs.getAsInt() - inputsAtLastCoverage;
    }

    private void noteEnd(Flow flow) {
        if (flow.status() == Flow.Status.ENDED || flow.status() == Flow.Status.DONE) {
            lastFinish = lastStop;
        }
        if (flow.status() == Flow.Status.ENDED && isPrimary(flow)) {
            primaryEnded = true;
            noteEnding(lastStop);
        }
    }

    private void noteEnding(int address) {
        endings.add(new Endings.Ending(address, lastDivertTo.getOrDefault(address, NONE)));
    }

    private void noteFault(Fault fault) {
        // A run's own limit on flows is lower than the player's, so meeting it proves nothing yet.
        faulted |= !fault.code().equals(FaultCode.FLOW_LIMIT.id());
        int address = addressOf(fault);
        if (fault.code().startsWith(LIMIT_CODES)) {
            // A limit can be hit anywhere in a loop, so use the start of the scope. End the run, as hitting it again is
            // expensive.
            address = facts.story.startOfScope(address);
            effort.exhaust();
        }
        note(new Symptom(Symptom.Kind.FAULT, fault.code(), address), fault);
    }

    private static int addressOf(Fault fault) {
        return InstrumentedStory.addressOf(fault.location());
    }
}
