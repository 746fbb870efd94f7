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

    /** Returns verified bytecode, or null once the reason has been reported. */
    public static @Nullable Bytecode translate(SourceFile file, Diagnostics diagnostics) {
        try {
            return verified(translate(JsonStoryReader.read(file.text()), file));
        } catch (ImportException failure) {
            int start = Math.max(0, Math.min(failure.offset, file.text().length()));
            Span span = new Span(file, start, start);
            diagnostics.report(failure.code, span, String.valueOf(failure.getMessage()), "", failure.help);
            return null;
        }
    }

    private static Bytecode translate(JsonStory story, SourceFile file) {
        Container root = story.root();
        ContainerUsage usage = new ContainerUsage(story);
        DormouseFeatureCheck.refuse(story, usage);
        ImportedPaths paths = new ImportedPaths(story);
        Assembler assembler = new Assembler(file.name());
        SizeBudget budget = new SizeBudget(file.text().length());
        ContainerClassifier classifier = new ContainerClassifier(story, usage, paths, assembler, budget);
        ImportedLists lists = new ImportedLists(story, assembler);
        ImportedNames names = new ImportedNames(root, usage, classifier, lists, assembler, file.name());
        LabelTable labels = new LabelTable(classifier, assembler.code());

        // All scopes are flattened first, since any of them can turn a label in another into an entry point.
        Map<Container, IrList> scopes = new LinkedHashMap<>();
        for (Container section : classifier.sections()) {
            scopes.put(section, new Flattener(usage, classifier, names, labels, budget).flatten(section));
        }
        for (Map.Entry<Container, IrList> scope : scopes.entrySet()) {
            Container section = scope.getKey();
            IrList instructions = scope.getValue();
            for (EvaluationBlock expression : instructions.expressions()) {
                ArityInference.resolve(expression, usage.pointsTo(), classifier);
                ExpressionMatcher.fit(expression);
            }
            StackDepthAnalysis.assign(instructions.instructions(), section, lists);
            for (EvaluationBlock expression : instructions.expressions()) {
                ImportedPaths.findOperands(expression);
            }
            assembler.code().beginScope(classifier.of(section).path(), classifier.parametersOf(section));
            new ImportEmitter(assembler, paths).emit(instructions.instructions());
        }
        return assembler.finish(ConstantTags.atTop(root, 0)).withInkPaths(paths.finish());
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
