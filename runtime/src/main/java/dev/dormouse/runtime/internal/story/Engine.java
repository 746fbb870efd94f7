package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.internal.ledger.WriteRecorder;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.world.LocalCells;
import dev.dormouse.runtime.internal.world.World;

/** The parts of one story, wired together. They call on each other through this. */
final class Engine {
    static final String MAIN = Snapshot.MAIN;

    final Executable program;
    final Limits limits;
    final World world;
    final WriteRecorder recorder;
    final HostValues values;
    final Externals externals;
    final Machine machine;
    final Counters tally = new Counters();
    final ListenerDispatcher events = new ListenerDispatcher();
    final ReentrancyGuard guard;
    final EntryPoints entrances;
    final ConditionChecker checks;
    final Observers observers;
    final HostVariables globals;
    final ExternalBindings bindings;
    final Scheduler scheduler;
    final WakePass wakePass;
    final TurnRunner turns;
    final Drivers drivers;
    final FlowCommands director;
    final FlowInspector inspector;
    final FlowState main;

    Engine(Executable program, Limits limits) {
        this.program = program;
        this.limits = limits;
        world = new World(program.layout());
        recorder = new WriteRecorder(world);
        values = new HostValues(program);
        externals = new Externals(program);
        machine = Machine.create(program, world, limits, externals);
        guard = new ReentrancyGuard(externals);
        entrances = new EntryPoints(program, values);
        checks = new ConditionChecker(program, machine, tally);
        observers = new Observers(program, world, values, events);
        globals = new HostVariables(this, program);
        bindings = new ExternalBindings(this, externals, program.layout());
        scheduler = new Scheduler(this, program);
        wakePass = new WakePass(this, scheduler, recorder.openLedger());
        turns = new TurnRunner(this, scheduler, machine);
        drivers = new Drivers(this, guard, turns);
        director = new FlowCommands(this, scheduler, guard);
        inspector = new FlowInspector(this, program);
        main = new FlowState(this, MAIN, Bytecode.NONE, 0);
    }

    /** Puts everything back to the start of the story. */
    void reset(int seed) {
        scheduler.clear();
        globals.queued.clear();
        drivers.carriedNanos = 0;
        tally.clear();
        program.initialise(world, seed);
        wakePass.forgetAccount();
        main.locals = LocalCells.NONE;
        main.moveTo(entrances.stackAtTop(), 0);
        scheduler.drawTicket(main);
        scheduler.enter(main, Phase.RUNNING, null);
    }

    FlowCells cellsOf(FlowState flow) {
        return new FlowCells(program, world, flow, false);
    }

    long nowMillis() {
        return world.values[program.layout().clock()];
    }

    int roomForFlows() {
        return limits.flows() - scheduler.registry.size();
    }

    /** In the middle of running, what a listener threw waits for the end of that. */
    void throwHeldIfAtRest() {
        if (!guard.isDriving()) {
            events.throwHeld();
        }
    }
}
