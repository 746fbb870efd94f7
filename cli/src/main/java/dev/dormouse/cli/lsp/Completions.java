package dev.dormouse.cli.lsp;

import dev.dormouse.compiler.internal.marks.Mark;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.tools.editor.Candidates;
import dev.dormouse.compiler.internal.tools.editor.CursorContext;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionContext;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** The completions at a position. */
final class Completions {
    /** A longer list is cut, and marked so that the editor asks again as the word grows. */
    private static final int MAX_ITEMS = 100;

    private final FileView view;
    private final CursorContext context;
    private final String typed;
    private final Range replaced;
    private final Map<String, CompletionItem> items = new LinkedHashMap<>();

    private Completions(FileView view, CursorContext context, int offset) {
        this.view = view;
        this.context = context;
        this.typed = view.document().source().text().substring(context.start(), offset);
        this.replaced = view.document().range(context.start(), offset);
    }

    /** Whether to offer anything. A space opens the list only where a name must follow. */
    static boolean areWanted(CursorContext context, @Nullable CompletionContext trigger) {
        return switch (context.wanted()) {
            case NOTHING -> false;
            case DIVERT_TARGET, TARGET_VALUE, FILE -> true;
            default -> trigger == null || !" ".equals(trigger.getTriggerCharacter());
        };
    }

    static CompletionList at(FileView view, Position position, CursorContext context) {
        Completions completions = new Completions(view, context, view.document().offset(position));
        switch (context.wanted()) {
            case MARK -> completions.marks();
            case FILE -> completions.files();
            default -> completions.names(view.sectionAt(position));
        }
        return new CompletionList(completions.isFull() || !view.isCurrent(), List.copyOf(completions.items.values()));
    }

    private void marks() {
        for (Mark mark : Mark.values()) {
            if (startsWithTyped(mark.word())) {
                add(mark.word(), CompletionItemKind.Keyword, mark.usage() + " goes " + mark.describePlacement());
            }
        }
    }

    private void files() {
        String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
        for (String entry : new TreeSet<>(view.files().list(folder))) {
            String name = folder + entry;
            if (entry.startsWith(".") || !startsWithTyped(name)) {
                continue;
            }
            if (Files.isDirectory(view.files().pathOf(name))) {
                add(name + "/", CompletionItemKind.Folder, "folder");
            } else if (RootFinder.isInk(name)
                    && !name.equals(view.file())
                    && !name.equals(view.files().mainName())) {
                add(name, CompletionItemKind.File, "file");
            }
        }
    }

    private void names(Section section) {
        if (context.wanted() == CursorContext.Wanted.STATEMENT) {
            Stream.of("temp", "return")
                    .filter(this::startsWithTyped)
                    .forEach(word -> add(word, CompletionItemKind.Keyword, "keyword"));
        }
        List<Candidates.Candidate> candidates = Candidates.of(view.snapshot(), section, context);
        addThose(candidates, this::startsWithTyped);
        addThose(candidates, this::hasTypedLetters);
    }

    private void addThose(List<Candidates.Candidate> candidates, Predicate<String> matches) {
        for (Candidates.Candidate candidate : candidates) {
            if (isFull()) {
                return;
            } else if (matches.test(candidate.text())) {
                Referent referent = candidate.referent();
                add(candidate.text(), Symbols.lookOf(referent).completionKind, Symbols.detail(referent));
            }
        }
    }

    private boolean startsWithTyped(String text) {
        return text.regionMatches(true, 0, typed, 0, typed.length());
    }

    /** Whether the typed letters come in it in order, as editors match them. */
    private boolean hasTypedLetters(String text) {
        int matched = 0;
        for (int i = 0; i < text.length() && matched < typed.length(); i++) {
            matched += Character.toLowerCase(text.charAt(i)) == Character.toLowerCase(typed.charAt(matched)) ? 1 : 0;
        }
        return matched == typed.length();
    }

    private boolean isFull() {
        return items.size() >= MAX_ITEMS;
    }

    private void add(String text, CompletionItemKind kind, String detail) {
        CompletionItem item = new CompletionItem(text);
        item.setKind(kind);
        item.setDetail(detail);
        // Editors sort these as text, so all have three digits.
        item.setSortText(Integer.toString(MAX_ITEMS + items.size()));
        item.setTextEdit(Either.forLeft(new TextEdit(replaced, text)));
        items.putIfAbsent(text, item);
    }
}
