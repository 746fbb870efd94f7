package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.tools.editor.Candidates;
import dev.dormouse.compiler.internal.tools.editor.CursorContext;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;
import org.jspecify.annotations.Nullable;

/** The parameters of the call that is being typed. */
final class Signatures {
    private Signatures() {}

    static @Nullable SignatureHelp of(FileView view, Position position, CursorContext.Call call) {
        List<String> parameters =
                Symbols.parameters(Candidates.callee(view.snapshot().names(), view.sectionAt(position), call));
        if (parameters == null) {
            return null;
        }
        // Parameters are given by their offsets, since one's name may be part of another's, or of the function's.
        StringBuilder label = new StringBuilder(String.join(".", call.path())).append('(');
        List<ParameterInformation> places = new ArrayList<>();
        for (String parameter : parameters) {
            label.append(places.isEmpty() ? "" : ", ");
            ParameterInformation place = new ParameterInformation();
            place.setLabel(Tuple.two(label.length(), label.length() + parameter.length()));
            places.add(place);
            label.append(parameter);
        }
        SignatureInformation signature = new SignatureInformation(label + ")");
        signature.setParameters(places);
        return new SignatureHelp(List.of(signature), 0, call.argument());
    }
}
