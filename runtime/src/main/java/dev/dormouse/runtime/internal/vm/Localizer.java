package dev.dormouse.runtime.internal.vm;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The languages that one story can be read in, and the one that it is read in now. No logic depends on it. */
public final class Localizer {
    final Executable program;
    private final World world;
    private List<Language> languages = List.of();
    private Language current = Language.SOURCE;
    private boolean recordsLines;
    private @Nullable UnitMarks marks;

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

    /** Sets the translations, which must have been verified against the program. */
    public void offer(List<Language> translations) {
        languages = translations;
        marks = null;
        recordsLines |= !translations.isEmpty();
    }

    /** Adds a language, or replaces the one with its tag. */
    public void add(Language language) {
        offer(Language.with(languages, language));
    }

    UnitMarks marks() {
        if (marks == null) {
            marks = program.marks(languages);
        }
        return marks;
    }

    void copyFrom(Localizer other) {
        languages = other.languages;
        marks = other.marks;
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
        return current.isSource()
                ? line.text()
                : Wording.text(program.units(), line.text(), unitOf(line), line.trace(), false, current);
    }

    public Wording wording(OutputLine line) {
        return new Wording(program.units(), line.text(), unitOf(line), line.trace(), false);
    }

    private int unitOf(OutputLine line) {
        return line.text().isEmpty() ? NONE : program.units().at(line.address());
    }

    String textOfChoice(String text, int address, @Nullable UnitTrace trace) {
        int unit = program.units().at(address);
        return readsVariables(unit, trace)
                ? wordingOfChoice(text, address, trace).in(current)
                : Wording.text(program.units(), text, unit, trace, true, current);
    }

    private boolean readsVariables(int unit, @Nullable UnitTrace trace) {
        if (languages.isEmpty() || !marks().readsVariables()) {
            return false;
        }
        for (int step = 0; trace != null && step < trace.size(); step++) {
            if (trace.kind(step) == UnitTrace.UNIT && marks().globalsOf(trace.subject(step)).length > 0) {
                return true;
            }
        }
        return trace == null && marks().globalsOf(unit).length > 0;
    }

    /** The variables that a choice's translations pick their words by are read now. */
    Wording wordingOfChoice(String text, int address, @Nullable UnitTrace trace) {
        int unit = program.units().at(address);
        Wording wording = new Wording(program.units(), text, unit, trace, true);
        UnitTrace steps = readsVariables(unit, trace) ? wording.steps() : null;
        if (steps == null) {
            return wording;
        }
        UnitTrace.Builder withVariables = new UnitTrace.Builder();
        for (int step = 0; step < steps.size(); step++) {
            withVariables.add(steps.kind(step), steps.subject(step), steps.number(step), steps.text(step));
            for (int global : marks().globalsOf(steps.kind(step) == UnitTrace.UNIT ? steps.subject(step) : NONE)) {
                withVariables.add(UnitTrace.VARIABLE, global, 0, print(global));
            }
        }
        return new Wording(program.units(), text, unit, withVariables.build(), true);
    }

    void noteVariables(int unit, UnitRecorder recorder) {
        for (int global : marks().globalsOf(unit)) {
            recorder.note(UnitTrace.VARIABLE, global, 0, print(global));
        }
    }

    private String print(int global) {
        long value = world.value(global);
        return value == Values.NOTHING ? "" : program.operators.print(value, world.object(global));
    }
}
