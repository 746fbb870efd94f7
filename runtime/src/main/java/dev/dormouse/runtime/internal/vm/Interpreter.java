package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.UnitTable;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.Operators;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each instruction means. Those that change where a flow is are carried out by {@link ControlFlow}. */
final class Interpreter {
    private static final int CHARACTERS_PER_STEP = 4;

    /** A loop could repeat a warning without end. */
    private static final int MAX_EFFECTS_WITH_WARNINGS = 100;

    private final Machine machine;
    private final Executable program;
    private final CellLayout layout;
    private final Operators operators;
    private final int[] code;
    private final CallStack stack;
    private final FlowCells cells;
    private final VariableAccess variables;
    private final RandomDraws draws;
    private final ControlFlow control;

    /** Made on first use, to keep its class off a plain story's start-up. */
    private @Nullable FlowInstructions flows;

    Interpreter(Machine machine) {
        this.machine = machine;
        program = machine.program;
        layout = program.layout();
        operators = program.operators;
        code = program.code;
        stack = machine.stack;
        cells = machine.cells;
        variables = machine.variables;
        draws = new RandomDraws(machine);
        control = new ControlFlow(machine);
    }

    StopReason run() {
        for (EvaluationListener listener = cells.listener; listener != null; listener = cells.listener) {
            if (machine.instructionsToFollow-- == 0) {
                cells.listener = null;
                break;
            }
            listener.beforeInstruction(machine.address, stack, stack.frame);
            StopReason stop = executeNext();
            if (stop != null) {
                return stop;
            }
        }
        boolean testsPurity = machine.liveChoices && !machine.conditionsOnly;

        // The hot loop reads the world directly, so its reads would be missing from a trace.
        boolean useFastPaths = cells.trace == null;
        while (true) {
            if (useFastPaths && machine.fastPaths[machine.address] != FastPaths.NONE) {
                HotLoop.run(machine);
            }
            if (testsPurity && program.startsUncertainCondition.get(machine.address)) {
                control.testChoicePurity();
            }
            if (machine.marks != null) {
                machine.marks.before(machine.address, machine);
            }
            StopReason stop = executeNext();
            if (stop != null) {
                return stop;
            }
        }
    }

    /** Runs one instruction. Returns why the machine must stop, or null. */
    private @Nullable StopReason executeNext() {
        int at = machine.address;
        Opcode opcode = Opcode.of(code[at]);
        int operand = opcode.length() > 1 ? code[at + 1] : 0;
        machine.current = at;
        machine.address = at + opcode.length();
        StopReason stop = null;
        switch (opcode) {
            case PUSH_INT, PUSH_FLOAT, PUSH_BOOL, PUSH_STRING, PUSH_LIST, PUSH_PLACE, PUSH_VOID ->
                program.pushConstant(opcode, operand, stack);
            case POP -> stack.size--;
            case DUPLICATE -> stack.push(stack.slots[stack.size - 1], stack.objects[stack.size - 1]);
            case GET_GLOBAL -> variables.getGlobal(operand);
            case SET_GLOBAL -> variables.setGlobal(operand);
            case REF_GLOBAL -> stack.push(Values.of(Values.GLOBAL_REF, operand));
            case GET_TEMP -> getTemp(operand);
            case SET_TEMP -> variables.setTemp(operand);
            case DECLARE_TEMP -> variables.declareTemp(operand);
            case REF_TEMP -> variables.refTemp(operand);
            case VISIT -> cells.visit(operand);
            case GET_VISITS -> stack.pushInt(cells.visits(operand));
            case GET_TURNS_SINCE -> stack.pushInt(cells.turnsSince(operand));
            case VISITS_OF_VALUE -> stack.pushInt(cells.visits(popCounter("READ_COUNT needs a divert target")));
            case TURNS_SINCE_VALUE -> stack.pushInt(cells.turnsSince(popCounter("TURNS_SINCE needs a divert target")));
            case ADVANCE -> advance(operand);
            case SHUFFLE -> draws.shuffle(operand);
            case TURNS -> stack.pushInt(cells.readInt(layout.turns()));
            case CHOICE_COUNT -> stack.pushInt(machine.choicesBefore + GatheredChoice.countOpen(machine.lastChoice));
            case NOW ->
                stack.push(machine.firstReleaseRules ? Values.ofFloat(Values.toFloat(cells.now())) : cells.now());
            case PLAYER -> stack.pushString(plain(machine.fiber.player));
            case PLAYERS -> stack.pushInt(cells.readInt(layout.players()));
            case ADD -> add();
            case SUBTRACT, MULTIPLY, DIVIDE, MODULO, MIN, MAX, POW, AND, OR, HAS, HAS_NOT, INTERSECT -> {
                operators.binary(opcode, stack);
                chargeForList();
            }
            case EQUAL, NOT_EQUAL, LESS, GREATER, LESS_OR_EQUAL, GREATER_OR_EQUAL -> operators.binary(opcode, stack);
            case NEGATE, NOT, FLOOR, CEILING, INT, FLOAT -> operators.unary(opcode, stack);
            case LIST_MIN, LIST_MAX, LIST_ALL, LIST_COUNT, LIST_VALUE, LIST_INVERT -> {
                operators.unary(opcode, stack);
                chargeForList();
            }
            case LIST_RANGE -> {
                operators.listRange(stack);
                chargeForList();
            }
            case LIST_ITEM ->
                stack.pushList(program.lists().withValue(operand, stack.popInt("a list's item needs a whole number")));
            case LIST_RANDOM -> draws.listRandom();
            case RANDOM -> draws.random();
            case SEED_RANDOM -> draws.seed();
            case BEGIN_TAG -> machine.output.context.beginTag();
            case END_TAG -> machine.output.context.endTag();
            case BEGIN_STRING -> beginString(at);
            case END_STRING -> stack.pushString(plain(chargeForString(machine.output.context.endString())));
            case END_CHOICE_TEXT -> endChoiceText(at);
            case JUMP -> control.jump(operand);
            case JUMP_IF_FALSE -> control.jumpIf(false, operand);
            case JUMP_IF_TRUE -> control.jumpIf(true, operand);
            case DIVERT -> control.divert(operand, code[at + 2]);
            case DIVERT_TO_VALUE -> control.divertToValue(operand);
            case CALL -> control.call(Frames.FUNCTION, operand, code[at + 2]);
            case CALL_VALUE -> control.callValue(operand);
            case TUNNEL -> control.call(Frames.TUNNEL, operand, code[at + 2]);
            case TUNNEL_TO_VALUE -> control.tunnelToValue(operand);
            case TUNNEL_RETURN -> stop = control.leaveTunnel();
            case TUNNEL_ONWARDS -> control.leaveTunnelOnwards(operand);
            case FORK -> control.fork(operand, code[at + 2]);
            case SPAWN -> control.spawn(operand);
            case TEXT -> stop = constantText(program.fragment(operand), at);
            case NEWLINE -> stop = newline(at);
            case GLUE -> stop = glue();
            case OLD_TAG -> stop = oldTag(program.strings[operand]);
            case PRINT -> stop = print(at);
            case RETURN -> stop = control.leaveFunction();
            case CALL_EXTERNAL -> stop = control.callExternal(operand);
            case CHOICE -> stop = control.gatherChoice(operand, at);
            case CONDITION_END -> stop = StopReason.RESULT;
            case DONE -> stop = control.endThread(true);
            case OUT_OF_CONTENT -> stop = control.outOfContent();
            case END -> stop = control.finish(StopReason.END);
            case SLEEP -> stop = control.sleep(at);
            case STOP -> stop = control.stopFlows();
            case INTERRUPT_WHEN, DIVERT_WHEN -> flows().arm(at, operand);
            case DISARM -> flows().disarm();
            case CHANGED -> flows().changed();
            case CHOOSE_WITHIN -> flows().chooseWithin();
            case CHOOSE_BEST -> machine.editExtras().nextChoiceIsBest = true;
            case TIMED_OUT -> stack.pushBool(machine.fiber.extras.timedOut);
            case SPAWNED_NAME ->
                stack.pushString(
                        machine.conditionsOnly ? "" : machine.pendingFlows().lastSpawned());
            case FLOW -> stack.pushString(machine.fiber.name());
            case RUNNING -> flows().running();
            case ON_STOP -> flows().onStop();
            case TABLE_GET -> flows().tableGet(operand);
            case TABLE_SET -> flows().tableSet(operand);
            case LISTEN -> machine.channels.listen();
            case SPEAK_TO -> machine.channels.speakTo();
            case LINE_TO -> machine.channels.lineTo();
            case LINE_TO_OTHERS -> machine.channels.lineToOthers();
        }
        return stop;
    }

    /** The compiler emits empty text where a choice's brackets open. */
    private @Nullable StopReason constantText(TextFragment fragment, int at) {
        if (fragment.text().isEmpty() && machine.output.context.isInString()) {
            UnitRecorder recorder = machine.output.choiceRecorder();
            if (recorder != null) {
                recorder.takeChoicePart();
            }
            machine.output.context.beginSecondPart();
            return null;
        }
        return text(fragment, at);
    }

    private @Nullable StopReason text(TextFragment fragment, int at) {
        machine.output.text(fragment, at);
        return control.afterOutput();
    }

    private @Nullable StopReason newline(int at) {
        if (machine.output.lines.hasPendingLine() && !atEndOfFunction()) {
            machine.output.sealBeforeEmptyTag();
        }
        machine.channels.beforeLineEnd();
        machine.output.newline(at);
        return control.afterOutput();
    }

    /** Ink trims a function's last line end as soon as it outputs it. */
    private boolean atEndOfFunction() {
        return code[machine.address] == Opcode.OUT_OF_CONTENT.ordinal() && stack.kind() == Frames.FUNCTION;
    }

    private @Nullable StopReason oldTag(String tag) {
        machine.output.oldTag(tag);
        return control.afterOutput();
    }

    private @Nullable StopReason glue() {
        machine.output.glue();
        return control.afterOutput();
    }

    private @Nullable StopReason print(int at) {
        long value = stack.pop();
        if (value == Values.NOTHING) {
            return control.afterOutput();
        }
        String printed = operators.print(value, stack.popped());
        return text(Values.isIntOrBool(value) ? TextFragment.ofWord(printed) : TextFragment.of(printed), at);
    }

    private void getTemp(int slot) {
        if (!variables.getTemp(slot) && !machine.conditionsOnly && machine.effects.size() < MAX_EFFECTS_WITH_WARNINGS) {
            String name = program.names().nameOfTemp(variables.nameOf(slot));
            String message = "the temp `" + name + "` is read before its `~ temp` line has run, so it counts as 0";
            machine.effects.add(
                    new DeferredEffect.Warning(machine.trace(new StoryError(FaultCode.UNDECLARED_TEMP, message))));
        }
    }

    private int popCounter(String expectation) {
        return program.place(stack.popPlace(expectation)).counter();
    }

    private void advance(int counter) {
        int runs = cells.visits(counter);
        cells.writeInt(layout.visits(counter), runs + 1);
        stack.pushInt(runs);
    }

    private void add() {
        operators.binary(Opcode.ADD, stack);
        if (stack.slots[stack.size - 1] == Values.A_STRING && stack.objects[stack.size - 1] instanceof String text) {
            chargeForString(text);
        }
        chargeForList();
    }

    /** Call this after an instruction whose result may be a new list. */
    private void chargeForList() {
        if (stack.slots[stack.size - 1] == Values.A_LIST && stack.objects[stack.size - 1] instanceof InkList list) {
            machine.memory.allocate(list.bytes());
        }
    }

    /** Checks a new string's length and charges it as steps, which bounds what one turn can allocate. */
    private String chargeForString(String text) {
        if (text.length() > machine.limits.stringLength()) {
            throw new StoryError(
                    FaultCode.STRING_LIMIT,
                    "this makes a string of more than " + machine.limits.stringLength() + " characters");
        }
        machine.spend(text.length() / CHARACTERS_PER_STEP);
        machine.memory.allocate(MemoryCensus.sizeOf(text));
        return text;
    }

    /** Text that is made while playing is not translated, even where it is all of one literal. */
    private String plain(String text) {
        return program.units().asPlainText(text);
    }

    private void beginString(int at) {
        boolean outermost = !machine.output.context.isInString();
        machine.output.context.beginString();
        int unit = program.units().at(at);
        if (outermost
                && unit != Bytecode.NONE
                && program.units().unit(unit).kind() == UnitTable.Kind.CHOICE_WITH_SLOTS
                && !machine.conditionsOnly) {
            machine.output.recorder(program).beginChoice();
            machine.updateRecording();
        }
    }

    private void endChoiceText(int at) {
        UnitRecorder recorder = machine.output.choiceRecorder();
        UnitTrace trace = null;
        if (recorder != null) {
            trace = recorder.endChoice();
            machine.updateRecording();
        }
        List<String> tags = machine.output.context.tagsInString();
        String text = Spaces.trim(chargeForString(machine.output.context.endString()));
        stack.push(Values.of(Values.CHOICE_TEXT, 0), new OutputLine(text, tags, false, at, trace));
    }

    private FlowInstructions flows() {
        if (flows == null) {
            flows = new FlowInstructions(machine);
        }
        return flows;
    }
}
