package dev.dormouse.compiler.internal.link;

import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.check.SleepPurity;
import dev.dormouse.compiler.internal.codegen.CodeGenerator;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.List;

/** A story's code and rows. The compiler and the language server both get them here, so they report the same. */
public record Linked(CodeGenerator.Generated generated, Units units, RowInference inference) {

    /** Whether a sleep is pure shows only in the bytecode, so code is generated even for a story with other errors. */
    public static Linked of(Analysis analysis, Diagnostics diagnostics) {
        return of(analysis, Units.of(analysis, diagnostics), diagnostics);
    }

    /** The same code, rows and diagnostics, sooner, for a program that will not be translated. */
    public static Linked withoutUnits(Analysis analysis, Diagnostics diagnostics) {
        return of(analysis, Units.warningsOnly(analysis, diagnostics), diagnostics);
    }

    private static Linked of(Analysis analysis, Units units, Diagnostics diagnostics) {
        CodeGenerator.Generated generated = CodeGenerator.generate(analysis, units);
        RowInference inference = RowInference.of(generated.bytecode());
        SleepPurity.check(generated.sleepConditions(), generated.bytecode(), inference, diagnostics);
        return new Linked(generated, units, inference);
    }

    /** The program of a story with errors can be inspected, but must not be run. */
    public Program program() {
        return new LoadedProgram(new ProgramFile(generated.bytecode(), inference.rows(), generated.units(), List.of()));
    }
}
