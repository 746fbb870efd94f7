package dev.dormouse.compiler.internal.marks;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import dev.dormouse.runtime.internal.program.Global;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A story's marks, which are its {@code #@} tags, and the variables and knots that they apply to. */
public final class Marks {
    /** How many statements a tag of plain text takes: its start, its text and its end. */
    public static final int TAG_LENGTH = 3;

    final Set<Statement> markTags = Collections.newSetFromMap(new IdentityHashMap<>());
    final IdentityHashMap<Declaration, Global.Marks> ofGlobals = new IdentityHashMap<>();
    final Set<Section> localSections = new HashSet<>();
    final Set<Section> playerKnots = new HashSet<>();

    Marks() {}

    /** Reads the marks, and reports those that are misspelt or misplaced. */
    public static Marks of(List<Section> sections, Diagnostics diagnostics) {
        Marks marks = new Marks();
        SourceFile file = null;
        int lastTag = 0;
        for (Section section : sections) {
            Span heading = section.node().span();
            if (heading.file() != file) {
                file = heading.file();
                lastTag = file.text().lastIndexOf('#');
            }
            // The top of the story holds the openings of all the files.
            if (section.isTop() || heading.start() < lastTag) {
                new MarkReader(section, marks, diagnostics).read();
            }
        }
        return marks;
    }

    /** Whether this statement starts a tag that is a mark, and so never reaches the output. */
    public boolean startsMark(Statement statement) {
        return statement instanceof Statement.TagStart && markTags.contains(statement);
    }

    /** Whether a knot has a stitch, and nothing before it but marks. It then falls through into that stitch. */
    public boolean opensWithStitch(SectionNode section) {
        Weave weave = section.weave();
        for (int i = 0; i < weave.opening().size(); i += TAG_LENGTH) {
            if (!startsMark(weave.opening().get(i))) {
                return false;
            }
        }
        return weave.points().isEmpty() && !section.stitches().isEmpty();
    }

    public Global.Marks of(Declaration global) {
        return ofGlobals.getOrDefault(global, Global.Marks.NONE);
    }

    /** Whether each flow counts its own visits in a section. */
    public boolean isLocal(@Nullable Section section) {
        return section != null && (localSections.contains(section) || isLocal(section.parent()));
    }

    public boolean isPlayerKnot(Section section) {
        return playerKnots.contains(section);
    }

    /** The ordinary tags that a weave starts with, as far as they are plain text. */
    public List<String> tagsAtTop(Weave weave) {
        List<String> tags = new ArrayList<>();
        addTagsAtTop(weave, tags);
        return List.copyOf(tags);
    }

    /** Ink looks inside a gather only if nothing comes before it. */
    private void addTagsAtTop(Weave weave, List<String> tags) {
        boolean onlyTags = addTags(weave.opening(), tags);
        for (WeavePoint point : weave.points()) {
            if (!onlyTags || !tags.isEmpty() || !(point instanceof WeavePoint.Gather)) {
                return;
            }
            onlyTags = addTags(point.body(), tags);
        }
    }

    /** Returns false if something else follows the tags. */
    private boolean addTags(List<Statement> statements, List<String> tags) {
        for (int i = 0; i < statements.size(); i++) {
            Statement statement = statements.get(i);
            String tag = plainTagAt(statements, i);
            if (tag != null) {
                if (!startsMark(statement) && lineMarkAt(statements, i) == null) {
                    tags.add(tag);
                }
                i += TAG_LENGTH - 1;
            } else if (!isSilent(statement)) {
                // An included file with no choices or gathers is part of the content around it.
                if (statement instanceof Weave inner
                        && (tags.isEmpty() || inner.points().isEmpty())) {
                    addTagsAtTop(inner, tags);
                }
                return false;
            }
        }
        return true;
    }

    /** {@code #@to} or {@code #@others}, if such a tag starts at an index. The first may hold logic. */
    public static @Nullable Mark lineMarkAt(List<Statement> statements, int index) {
        if (!(statements.get(index) instanceof Statement.TagStart)
                || index + 2 >= statements.size()
                || !(statements.get(index + 1) instanceof Statement.Text text)) {
            return null;
        }
        if (Mark.OTHERS.word().equals(plainTagAt(statements, index))) {
            return Mark.OTHERS;
        }
        String tag = text.text().stripLeading();
        String word = Mark.TO.word();
        boolean hasLogic = !(statements.get(index + 2) instanceof Statement.TagEnd);
        boolean to = tag.startsWith(word)
                && (tag.length() == word.length()
                        ? hasLogic
                        : Character.isSpaceChar(tag.charAt(word.length())) || tag.charAt(word.length()) == '\t');
        return to && (hasLogic || !tag.strip().equals(word)) ? Mark.TO : null;
    }

    /** The text of the tag that starts at an index; null if none does, or if it holds logic. */
    static @Nullable String plainTagAt(List<Statement> statements, int index) {
        return statements.get(index) instanceof Statement.TagStart
                        && index + TAG_LENGTH <= statements.size()
                        && statements.get(index + 1) instanceof Statement.Text text
                        && statements.get(index + 2) instanceof Statement.TagEnd
                ? text.text().trim()
                : null;
    }

    static boolean isSilent(Statement statement) {
        return statement instanceof Declaration || statement instanceof Statement.Todo;
    }
}
