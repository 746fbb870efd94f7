package dev.dormouse.cli.lsp;

import dev.dormouse.cli.text.SafeText;
import dev.dormouse.compiler.internal.report.Report;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.WorkspaceEdit;

/** The compiler's fixes, as code actions. */
final class QuickFixes {
    private QuickFixes() {}

    /** The fixes for the diagnostics on the lines of a range, so that the cursor need not be on the very word. */
    static List<CodeAction> within(FileView view, Range range) {
        List<CodeAction> actions = new ArrayList<>();
        for (Report report : view.snapshot().reports()) {
            if (report.fix().isEmpty() || !view.holds(report.span())) {
                continue;
            }
            Diagnostic diagnostic = DiagnosticPublisher.diagnostic(report, view.files());
            Range at = diagnostic.getRange();
            if (at.getStart().getLine() <= range.getEnd().getLine()
                    && range.getStart().getLine() <= at.getEnd().getLine()) {
                CodeAction action = new CodeAction(title(report));
                action.setKind(CodeActionKind.QuickFix);
                action.setIsPreferred(true);
                action.setDiagnostics(List.of(diagnostic));
                action.setEdit(new WorkspaceEdit(view.files().textEdits(report.fix())));
                actions.add(action);
            }
        }
        return actions;
    }

    /** The fix carries out the first line of the help. */
    private static String title(Report report) {
        String help = report.diagnostic().help().lines().findFirst().orElse("fix this");
        return SafeText.of(Character.toUpperCase(help.charAt(0)) + help.substring(1));
    }
}
