package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.runtime.internal.format.Verifier;
import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.InvalidBytecodeException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes one JSON file through all the passes. */
public final class JsonImport {
    private JsonImport() {}

    /** Gives verified bytecode, or null once the reason has been reported. */
    public static @Nullable Bytecode translate(SourceFile file, Diagnostics diagnostics) {
        try {
            return verified(translate(JsonStoryReader.read(file.text()), file));
        } catch (ImportException refusal) {
            int start = Math.max(0, Math.min(refusal.offset, file.text().length()));
            Span span = new Span(file, start, start);
            diagnostics.report(refusal.code, span, String.valueOf(refusal.getMessage()), "", refusal.code.help());
            return null;
        }
    }

    private static Bytecode translate(JsonStory export, SourceFile file) {
        Container root = export.root();
        ContainerUsage survey = new ContainerUsage(root);
        DormouseFeatureCheck.refuse(root, survey);
        Assembler assembler = new Assembler(file.name());
        SizeBudget allowance = new SizeBudget(file.text().length());
        ContainerClassifier outline = new ContainerClassifier(root, survey, assembler, allowance);
        ImportedLists lists = new ImportedLists(export, assembler);
        ImportedNames names = new ImportedNames(root, survey, outline, lists, assembler, file.name());
        LabelTable labels = new LabelTable(outline, assembler.code());

        // All scopes are flattened first, since any of them can make an entry of a label in another.
        Map<Container, IrList> scopes = new LinkedHashMap<>();
        for (Container section : outline.sections()) {
            scopes.put(section, new Flattener(survey, outline, names, labels, allowance).flatten(section));
        }
        scopes.forEach((section, steps) -> {
            for (EvaluationBlock expression : steps.expressions()) {
                ArityInference.resolve(expression, variable -> survey.holdings().aritiesOf(variable, outline));
                ExpressionMatcher.fit(expression);
            }
            StackDepthAnalysis.assign(steps.steps(), section, lists);
            assembler.code().beginScope(outline.of(section).path(), outline.parametersOf(section));
            new ImportEmitter(assembler).emit(steps.steps());
        });
        return assembler.finish(ConstantTags.atTop(root, 0));
    }

    private static Bytecode verified(Bytecode bytecode) {
        try {
            Verifier.verify(bytecode);
            return bytecode;
        } catch (InvalidBytecodeException e) {
            throw ImportCode.UNTRANSLATABLE.at(0, "this is not code that ink's compiler writes: " + e.getMessage());
        }
    }
}
