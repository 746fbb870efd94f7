package dev.dormouse.js.minify;

import com.google.javascript.jscomp.CommandLineRunner;
import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.CustomPassExecutionTime;
import com.google.javascript.jscomp.Result;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;

/** Gives TeaVM's output to Closure Compiler, after the passes that need to know how TeaVM writes it. */
public final class Minifier {
    private static final String INK_SAVES = "ddrisi_InkSave_convert";

    private Minifier() {}

    /** Takes TeaVM's output, a file to write with ink's saves, and a file to write without them. */
    public static void main(String[] paths) throws IOException {
        Compiler.setLoggingLevel(Level.OFF);
        Files.writeString(Path.of(paths[1]), minify(paths[0], true));
        Files.writeString(Path.of(paths[2]), minify(paths[0], false));
    }

    private static String minify(String path, boolean withInkSaves) throws IOException {
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setWrappedOutputOptimizations(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setLanguage(CompilerOptions.LanguageMode.ECMASCRIPT_2021);
        options.setEmitUseStrict(false);
        options.setOutputCharset(StandardCharsets.US_ASCII);
        // Both of these would make the script compress less well.
        options.setInlineFunctions(CompilerOptions.Reach.NONE);
        options.setLineLengthThreshold(0);
        options.addCustomPass(
                CustomPassExecutionTime.BEFORE_CHECKS, (externs, root) -> rewrite(root.getFirstChild(), withInkSaves));

        List<SourceFile> externs =
                new ArrayList<>(CommandLineRunner.getBuiltinExterns(CompilerOptions.Environment.CUSTOM));
        externs.add(SourceFile.fromCode("host.js", "var exports;"));
        Compiler compiler = new Compiler();
        Result result = compiler.compile(
                externs,
                List.of(SourceFile.fromCode(path, LongInliner.HALVES + Files.readString(Path.of(path)))),
                options);
        if (!result.success) {
            throw new IOException(path + " cannot be minified: " + result.errors);
        }
        return compiler.toSource();
    }

    private static void rewrite(Node script, boolean withInkSaves) {
        if (!withInkSaves) {
            Node refusal = IR.call(IR.getprop(IR.name("exports"), "refuseInkSave"));
            Nodes.replace(
                    Nodes.declaration(script, INK_SAVES).getFirstChild().getLastChild(),
                    IR.block(IR.exprResult(refusal)));
        }
        LongInliner.rewrite(script);
        GetterInliner.rewrite(script);
        List<Node> records = Constructors.ofRecords(script);
        Constructors.moveObjectsFieldsToPrototype(script);
        EagerEnums.rewrite(script);
        TreeShaker.rewrite(script);
        MemberRenamer.rewrite(script);
        records.forEach(Node::detachChildren);
        // Here `var` means the same. It needs no check for use before declaration, and Closure merges it better.
        for (Node node : Nodes.all(script)) {
            if (node.isLet()
                    && (node.getParent().isScript() || node.getGrandparent().isFunction())) {
                node.setToken(Token.VAR);
            }
        }
    }
}
