package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.vm.Cells;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.world.LocalCells;
import dev.dormouse.runtime.internal.world.Recorder;
import dev.dormouse.runtime.internal.world.World;

/** The parts of one story, wired together. They call on each other through this. */
final class Engine {
    static final String MAIN = Snapshot.MAIN;

    final Executable program;
    final Limits limits;
    final World world;
    final Recorder recorder;
    final HostValues values;
    final Externals externals;
    final Machine machine;
    final Tally tally = new Tally();
    final Events events = new Events();
    final Guard guard;
    final Entrances entrances;
    final Checks checks;
    final Observers observers;
    final Globals globals;
    final Bindings bindings;
    final Scheduler scheduler;
    final WakePass wakePass;
    final Turns turns;
    final Drivers drivers;
    final Director director;
    final Inspector inspector;
    final FlowState main;

    Engine(Executable program, Limits limits) {
        this.program = program;
        this.limits = limits;
        world = new World(program.layout());
        recorder = new Recorder(world);
        values = new HostValues(program);
        externals = new Externals(program);
        machine = Machine.create(program, world, limits, externals);
        guard = new Guard(externals);
        entrances = new Entrances(program, values);
        checks = new Checks(program, machine, tally);
        observers = new Observers(program, world, values, events);
        globals = new Globals(this, program);
        bindings = new Bindings(this, externals, program.layout());
        scheduler = new Scheduler(this, program);
        wakePass = new WakePass(this, scheduler, recorder.openLedger());
        turns = new Turns(this, scheduler, machine);
        drivers = new Drivers(this, guard, turns);
        director = new Director(this, scheduler, guard);
        inspector = new Inspector(this, program);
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
        main.standAt(entrances.stackAtTop(), 0);
        scheduler.drawTicket(main);
        scheduler.enter(main, Phase.RUNNING, null);
    }

    Cells cellsOf(FlowState flow) {
        return new Cells(program, world, flow, false);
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
