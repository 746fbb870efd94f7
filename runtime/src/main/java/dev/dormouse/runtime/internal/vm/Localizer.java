package dev.dormouse.runtime.internal.vm;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The languages that one story can be read in, and the one that it is read in now. No logic depends on it. */
public final class Localizer {
    final Executable program;
    private final World world;
    private List<Language> languages = List.of();
    private Language current = Language.SOURCE;
    private boolean recordsLines;

    Localizer(Executable program, World world) {
        this.program = program;
        this.world = world;
    }

    /** From now on, lines keep what they were made of. Without that, only a line of plain text can be translated. */
    public void recordLines() {
        recordsLines = true;
    }

    boolean recordsLines() {
        return recordsLines;
    }

    /** Adds a language, or replaces the one with its tag. It must have been verified against the program. */
    public void add(Language language) {
        languages = Language.with(languages, language);
        recordLines();
    }

    void copyFrom(Localizer other) {
        languages = other.languages;
        current = other.current;
        recordsLines = other.recordsLines;
    }

    public Language current() {
        return current;
    }

    public void select(String tag) {
        current = Language.find(languages, tag);
        recordsLines |= !current.isSource();
    }

    public Language find(String tag) {
        return Language.find(languages, tag);
    }

    /** A line's text in the current language. */
    public String text(OutputLine line) {
        return current.isSource() ? line.text() : wording(line).in(current);
    }

    public Wording wording(OutputLine line) {
        int unit = line.text().isEmpty() ? NONE : program.units().at(line.address());
        return new Wording(program.units(), line.text(), unit, line.trace(), false);
    }

    /** The variables that a choice's translations pick their words by are read now. */
    Wording wordingOfChoice(String text, int address, @Nullable UnitTrace trace) {
        int unit = program.units().at(address);
        Wording wording = new Wording(program.units(), text, unit, trace, true);
        boolean readsNoVariables =
                languages.isEmpty() || (trace == null && globalsOf(unit).isEmpty());
        UnitTrace steps = readsNoVariables ? null : wording.steps();
        if (steps == null) {
            return wording;
        }
        UnitTrace.Builder withVariables = null;
        for (int step = 0; step < steps.size(); step++) {
            if (steps.kind(step) == UnitTrace.UNIT
                    && !globalsOf(steps.subject(step)).isEmpty()) {
                withVariables = new UnitTrace.Builder();
            }
        }
        for (int step = 0; withVariables != null && step < steps.size(); step++) {
            withVariables.add(steps.kind(step), steps.subject(step), steps.number(step), steps.text(step));
            for (int global : globalsOf(steps.kind(step) == UnitTrace.UNIT ? steps.subject(step) : NONE)) {
                withVariables.add(UnitTrace.VARIABLE, global, 0, print(global));
            }
        }
        return withVariables == null ? wording : new Wording(program.units(), text, unit, withVariables.build(), true);
    }

    void noteVariables(int unit, UnitRecorder recorder) {
        List<Integer> globals = globalsOf(unit);
        for (int i = 0; i < globals.size(); i++) {
            recorder.note(UnitTrace.VARIABLE, globals.get(i), 0, print(globals.get(i)));
        }
    }

    /** The globals that any translation of a unit reads. */
    private List<Integer> globalsOf(int unit) {
        List<Integer> globals = List.of();
        for (int i = 0; i < languages.size(); i++) {
            Language language = languages.get(i);
            int at = language.template(unit);
            for (; at >= 0 && language.code()[at] != Language.END; at += Language.INSTRUCTION_WORDS) {
                if (language.globalAt(at) >= 0 && !globals.contains(language.globalAt(at))) {
                    globals = new ArrayList<>(globals);
                    globals.add(language.globalAt(at));
                }
            }
        }
        return globals;
    }

    private String print(int global) {
        long value = world.values[global];
        return value == Values.NOTHING ? "" : program.operators.print(value, world.object(global));
    }
}
