package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.names.BuiltIn;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.tools.editor.Occurrence;
import dev.dormouse.compiler.internal.tools.editor.SectionIndex;
import dev.dormouse.compiler.internal.tools.editor.WakeIndex;
import dev.dormouse.compiler.internal.tools.lint.SourceLines;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** Says what is at a position: a name's declaration, what wakes a condition, and whom a change can wake. */
final class HoverText {
    private static final int MAX_LISTED = 10;

    private final FileView view;
    private final WakeIndex wakes;
    private final SourceLines lines;
    private final boolean withLinks;
    private final List<String> paragraphs = new ArrayList<>();

    private HoverText(FileView view, boolean withLinks) {
        this.view = view;
        this.wakes = view.snapshot().wakes();
        this.lines = new SourceLines(view.files());
        this.withLinks = withLinks;
    }

    static @Nullable Hover at(FileView view, Position position, boolean withLinks) {
        int offset = view.compiledOffset(position).orElseThrow();
        HoverText text = new HoverText(view, withLinks);
        Span subject = text.describe(offset);
        if (subject == null || text.paragraphs.isEmpty()) {
            return null;
        }
        Hover hover = new Hover(new MarkupContent(MarkupKind.MARKDOWN, String.join("\n\n", text.paragraphs)));
        hover.setRange(view.isCurrent() ? view.files().range(subject) : null);
        return hover;
    }

    /** Returns the source that it has described. */
    private @Nullable Span describe(int offset) {
        String file = view.file();
        Section section = view.snapshot().sectionAt(file, offset);
        SectionIndex index = view.snapshot().index(section);
        for (SectionIndex.MarkUse use : index.marks()) {
            if (use.span().touches(file, offset)) {
                paragraphs.add(Markdown.block(List.of(use.mark().usage())));
                paragraphs.add("A tag for Dormouse, which goes " + use.mark().describePlacement() + ".");
                return use.span();
            }
        }
        Occurrence name = view.snapshot().occurrenceAt(file, offset);
        WakeIndex.ConditionSite condition = wakes.conditionAt(file, offset);
        Span logic = index.logicLines().stream()
                .filter(line -> line.touches(file, offset))
                .findFirst()
                .orElse(null);
        if (name != null) {
            declaration(name.referent());
        }
        if (condition != null) {
            condition(condition);
            return name != null ? name.span() : condition.span();
        }
        if (name != null && name.role() == Occurrence.Role.DECLARATION) {
            declaredChange(name.referent());
        } else {
            List<Occurrence> involved = logic == null
                    ? Stream.ofNullable(name).toList()
                    : index.occurrences().stream()
                            .filter(other -> logic.touches(
                                    other.span().file().name(), other.span().start()))
                            .toList();
            if (name != null && name.referent() instanceof BuiltIn && logic != null) {
                // On the word SLEEP_UNTIL, the writer wants to know about its condition.
                involved.stream()
                        .map(other -> wakes.conditionAt(file, other.span().start()))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresent(this::condition);
            }
            Set<Span> seen = new HashSet<>();
            for (Occurrence occurrence : involved) {
                if (occurrence.referent() instanceof Symbol.Variable variable
                        && isWrite(occurrence)
                        && seen.add(variable.name().span())) {
                    change(variable, section);
                }
            }
        }
        return name != null ? name.span() : logic;
    }

    private boolean isWrite(Occurrence occurrence) {
        return occurrence.role() == Occurrence.Role.WRITE
                || (occurrence.referent() instanceof Symbol.GlobalVariable global
                        && wakes.isWrittenAt(global.index(), occurrence.span()));
    }

    private void declaration(Referent referent) {
        if (referent instanceof Symbol symbol) {
            Span name = symbol.name().span();
            paragraphs.add(Markdown.block(withLinesAbove(name)));
            paragraphs.add("The " + symbol.kind() + " at " + place(name.file().name(), name.line()) + ".");
        } else if (referent instanceof BuiltIn builtIn) {
            paragraphs.add(Markdown.block(List.of(builtIn.usage())));
            paragraphs.add(Symbols.describe(builtIn) + ".");
        }
    }

    /** A declaration's line, after the comments and marks that lead up to it. */
    private static List<String> withLinesAbove(Span name) {
        SourceFile file = name.file();
        Deque<String> shown = new ArrayDeque<>();
        for (int line = name.line(); line > 0 && shown.size() < MAX_LISTED; line--) {
            String text = file.text()
                    .substring(file.lineStart(line), file.lineEnd(line))
                    .strip();
            if (!shown.isEmpty() && !text.startsWith("//") && !text.startsWith("#@")) {
                break;
            }
            shown.push(text);
        }
        return List.copyOf(shown);
    }

    private void condition(WakeIndex.ConditionSite condition) {
        int[] cells = wakes.cellsReadBy(condition);
        String source = Markdown.code(condition.span().text());
        if (cells.length == 0) {
            paragraphs.add(source
                    + (condition.isWaitedOn()
                            ? " reads nothing that can change, so **nothing can wake it**."
                            : " reads no variable or visit count."));
            return;
        }
        paragraphs.add(
                source
                        + (condition.isWaitedOn()
                                ? " reads these, and **the lines under each can wake it**:"
                                : " is checked when a flow comes to it. It reads these, which the lines under each can change:"));
        paragraphs.add(list(
                "", Arrays.stream(cells).boxed().toList(), cell -> cell(wakes.cell(cell), condition.isWaitedOn())));
    }

    private String cell(WakeIndex.Cell cell, boolean isWaitedOn) {
        String name = Markdown.code(cell.name());
        if (cell.local() && isWaitedOn) {
            return name + ": each flow has its own, so no other flow can change it";
        }
        String heading = name
                + cell.outsideWriter()
                        .map(writer -> ": changed by " + writer.description())
                        .orElse(cell.writers().isEmpty() ? ": nothing changes it" : "");
        return cell.writers().isEmpty()
                ? heading
                : heading + "\n" + list("  ", cell.writers(), writer -> quote(writer.file(), writer.line()));
    }

    private void declaredChange(Referent declared) {
        if (declared instanceof Symbol.GlobalVariable global) {
            waits("Changing " + Markdown.code(global.name().text()), new int[] {global.index()});
        } else if (declared instanceof Target target) {
            int[] cells = wakes.cellsOf(target);
            if (!wakes.waitsOn(cells).isEmpty()) {
                waits("A visit to " + Markdown.code(target.path()), cells);
            }
        }
    }

    private void change(Symbol.Variable variable, Section section) {
        String name = variable.name().text();
        String subject = "Changing " + Markdown.code(name);
        if (variable instanceof Symbol.GlobalVariable global) {
            waits(subject, new int[] {global.index()});
        } else if (variable instanceof Symbol.Temp temp
                && temp.parameter() != null
                && temp.parameter().byReference()) {
            int[] cells = wakes.cellsBehind(section, name);
            String passed = Arrays.stream(cells)
                    .limit(MAX_LISTED)
                    .mapToObj(cell -> Markdown.code(wakes.nameOf(cell)))
                    .collect(Collectors.joining(" or "));
            waits(
                    cells.length == 0
                            ? subject
                            : subject + ", which may be " + passed + (cells.length > MAX_LISTED ? " or another," : ","),
                    cells);
        } else {
            paragraphs.add(subject + " wakes nobody: it belongs to this flow.");
        }
    }

    private void waits(String subject, int[] cells) {
        int[] shared = Arrays.stream(cells).filter(cell -> !wakes.isLocal(cell)).toArray();
        List<WakeIndex.ConditionSite> waits = wakes.waitsOn(shared);
        if (shared.length == 0 && cells.length > 0) {
            paragraphs.add(subject + " wakes nobody: each flow has its own.");
        } else if (waits.isEmpty()) {
            paragraphs.add(subject + " wakes nobody: nothing waits on it.");
        } else {
            paragraphs.add(subject + " **can wake**:");
            paragraphs.add(list("", waits, this::waiter));
        }
    }

    private String waiter(WakeIndex.ConditionSite wait) {
        Span span = wait.span();
        Section section = view.snapshot().sectionAt(span.file().name(), span.start());
        String where = SectionIndex.isNamed(section) ? " in " + Markdown.code(section.path()) : "";
        return "the " + wait.kind().spelling() + where + ", at "
                + quote(span.file().name(), span.line());
    }

    private String quote(String file, int line) {
        return place(file, line)
                + lines.line(file, line)
                        .map(source -> " " + Markdown.code(source.text()))
                        .orElse("");
    }

    private String place(String file, int line) {
        String label = Markdown.code(file + ":" + line);
        return withLinks ? Markdown.link(label, view.files().pathOf(file), line) : label;
    }

    private static <T> String list(String indent, List<T> items, Function<T, String> text) {
        Stream<String> rest =
                items.size() > MAX_LISTED ? Stream.of("and " + (items.size() - MAX_LISTED) + " more") : Stream.empty();
        return Stream.concat(items.stream().limit(MAX_LISTED).map(text), rest)
                .map(item -> indent + "- " + item)
                .collect(Collectors.joining("\n"));
    }
}
