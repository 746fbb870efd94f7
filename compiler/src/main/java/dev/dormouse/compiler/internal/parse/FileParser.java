package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.internal.load.SourceLoader;
import dev.dormouse.compiler.internal.parse.InkParser.EntryContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Path;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Parses one file, and those that it includes where it names them. */
final class FileParser {
    private final SourceLoader loader;
    private final Includes includes;
    private final SourceLimits limits;
    private final Diagnostics diagnostics;
    private final ParseCache cache;
    private final BuildState state;
    private final WeaveBuilder opening;
    private final List<SectionNode> includedSections = new ArrayList<>();

    /** Whether the tree depends on more than this file's text, so that it cannot be cached. */
    private boolean dependsOnOtherFiles;

    FileParser(
            SourceFile file,
            SourceLoader loader,
            Includes includes,
            SourceLimits limits,
            Diagnostics diagnostics,
            ParseCache cache,
            int innerWeaves) {
        this.cache = cache;
        this.loader = loader;
        this.includes = includes;
        this.limits = limits;
        this.diagnostics = diagnostics;
        this.state = new BuildState(new StrippedSource(file), limits, diagnostics, innerWeaves);
        this.opening = WeaveBuilder.forSection(state, new Span(file, 0, 0));
    }

    /** Parses the main file, which ends its opening as ink does, so that it need not divert. */
    StoryNode parseMain() {
        List<SectionNode> sections = readSections();
        SourceFile file = state.source().file();
        Span end = new Span(file, file.text().length(), file.text().length());
        opening.add(new WeavePoint.Gather(end, 1, null, List.of()));
        Path done = new Path(end, List.of(new Name(end, "DONE")));
        opening.statements().add(new Divert(end, Divert.Kind.JUMP, done, List.of()));
        return new StoryNode(new Span(file, 0, end.end()), opening.finish(), List.copyOf(sections));
    }

    private List<SectionNode> readSections() {
        InkLexer lexer = new InkLexer(new StrippedSourceStream(state.source()));
        lexer.limitNesting(limits.nesting());
        LazyTokens tokens = new LazyTokens(lexer);
        InkParser parser = new InkParser(tokens);
        parser.setErrorHandler(new ErrorRecovery(state, lexer, tokens));

        SectionSplitter splitter = new SectionSplitter(state, opening);
        while (tokens.LA(1) != Token.EOF && !diagnostics.isFull()) {
            if (warnOfEarlyEnd(tokens.next())) {
                dependsOnOtherFiles = true;
                if (!diagnostics.hasErrors()) {
                    break;
                }
                // The story will not run anyway, and the rest may have mistakes of its own.
                lexer.resumeAt(state.source().lineEnd(tokens.next().getStartIndex()));
                tokens.dropNext();
                continue;
            }
            EntryContext entry = parser.entry();
            LineContext line = entry.line();
            if (line == null) {
                splitter.add(entry.heading());
            } else if (splitter.isInSection()) {
                splitter.add(line);
            } else if (line.INCLUDE() != null) {
                include(line.start);
            } else {
                splitter.add(line);
                refuseReturn();
            }
        }
        warnOfUnclosedComment();
        List<SectionNode> sections = splitter.finish();
        sections.addAll(includedSections);
        return sections;
    }

    private void include(Token line) {
        StrippedSource source = state.source();
        int start = source.skipSpaces(line.getStartIndex() + "INCLUDE".length());
        String path = source.text(start, line.getStopIndex() + 1).trim();
        Span span = path.isEmpty() ? source.span(line) : source.span(start, start + path.length());
        if (SourceLoader.isStandIns(path)) {
            return;
        }
        dependsOnOtherFiles = true;
        SourceFile file = loader.enter(path, span);
        if (file == null) {
            opening.statements().add(new Statement.Broken(span, List.of()));
            return;
        }
        if (includes.refuseRepeat(file, span, diagnostics) || !loader.reserveMemory(file, span)) {
            loader.leave();
            return;
        }
        ParseCache.Entry included = parseIncluded(file);
        List<SectionNode> sections = included.sections();
        Weave weave = included.opening();
        includes.add(file, span, weave, !sections.isEmpty());
        loader.leave();

        if (!weave.isEmpty()) {
            opening.statements().add(weave);
        }
        if (!weave.isEmpty() || !sections.isEmpty()) {
            opening.statements().add(new Statement.Text(span, Statement.Text.LINE_END));
        }
        includedSections.addAll(sections);
    }

    private ParseCache.Entry parseIncluded(SourceFile file) {
        ParseCache.Entry entry = cache.reuse(file, state.innerWeaves, diagnostics);
        if (entry == null) {
            int earlier = diagnostics.count();
            FileParser parser = new FileParser(file, loader, includes, limits, diagnostics, cache, state.innerWeaves);
            List<SectionNode> sections = parser.readSections();
            entry = new ParseCache.Entry(
                    file, state.innerWeaves, parser.opening.finish(), sections, diagnostics.after(earlier));
            if (!parser.dependsOnOtherFiles && diagnostics.isComplete()) {
                cache.keep(entry);
            }
        }
        return entry;
    }

    private void refuseReturn() {
        List<Statement> statements = opening.statements();
        int last = statements.size() - 1;
        if (last >= 0 && statements.get(last) instanceof Statement.Return misplaced) {
            state.report(
                    SyntaxCode.RETURN_OUTSIDE_KNOT,
                    misplaced.span(),
                    "there is no function here to return from",
                    "",
                    "to end the story, write `-> END`",
                    new Edit(misplaced.span(), "-> END"));
            statements.set(last, new Statement.Broken(misplaced.span(), List.of()));
        }
    }

    /** Ink takes such a line for the end of the file, without a warning: see `strayBraceEndsTheFile`. */
    private boolean warnOfEarlyEnd(Token first) {
        int start = first.getStartIndex();
        char symbol = state.source().at(start);
        if (symbol != '}' && symbol != '|') {
            return false;
        }
        state.report(
                SyntaxCode.EARLY_END,
                state.source().span(start, start + 1),
                "ink stops reading at this `" + symbol + "`, so the rest of the file is left out",
                "no braces are open here",
                "remove it, or write `\\" + symbol + "` to print it",
                state.source().replace(start, start + 1, ""));
        return true;
    }

    private void warnOfUnclosedComment() {
        int start = state.source().unclosedComment();
        if (start >= 0) {
            state.report(
                    SyntaxCode.UNCLOSED_COMMENT,
                    new Span(state.source().file(), start, start + "/*".length()),
                    "this comment is never closed, so the rest of the file is left out",
                    "",
                    "end it with `*/`, or write `/\\*` to print these two signs");
        }
    }
}
