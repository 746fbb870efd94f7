package dev.dormouse.compiler.internal.codegen;

import dev.dormouse.compiler.internal.marks.Mark;
import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.syntax.Conditional;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Sequence;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.UnitTable;
import java.util.List;

/** Writes text and logic. Each statement leaves the stack as it found it. */
final class StatementWriter {
    private final SectionWriter sectionWriter;
    private final Emitter code;
    private final BranchWriter branches;

    StatementWriter(SectionWriter sectionWriter) {
        this.sectionWriter = sectionWriter;
        this.code = sectionWriter.generator.code;
        this.branches = new BranchWriter(sectionWriter);
    }

    void write(List<Statement> statements) {
        write(statements, 0, statements.size());
    }

    void write(List<Statement> statements, int from, int to) {
        UnitMarker marker = sectionWriter.generator.marker;
        int written = from;
        for (int i = from; i < to; i = Math.max(i + 1, written)) {
            Units.Run run = marker.units.runFrom(statements.get(i));
            if (run != null) {
                writeEach(statements, written, i);
                written = i + run.length();
                int range = marker.beginText(run.entry());
                writeEach(statements, i, written);
                marker.endRange(range);
            }
        }
        writeEach(statements, written, to);
    }

    private void writeEach(List<Statement> statements, int from, int to) {
        for (int i = from; i < to; i++) {
            Statement statement = statements.get(i);
            if (statement instanceof Statement.Text text) {
                code.at(text);
                text(text);
            } else if (sectionWriter.generator.marks.startsMark(statement)) {
                i += Marks.TAG_LENGTH - 1;
            } else if (Marks.lineMarkAt(statements, i) != null) {
                i = lineMark(statements, i, to);
            } else if (!(statement instanceof Declaration)) {
                code.at(statement);
                write(statement);
            }
        }
    }

    /**
     * Writes {@code #@to} or {@code #@others}, and returns the index of the tag's end. They are instructions and not tags,
     * so that no text which a story prints can pass for one. In the text of a choice they do nothing.
     */
    private int lineMark(List<Statement> statements, int start, int to) {
        int end = start + 1;
        while (end < to && !(statements.get(end) instanceof Statement.TagEnd)) {
            end++;
        }
        if (sectionWriter.openStrings > 0) {
            return end;
        }
        code.at(statements.get(start));
        if (Marks.lineMarkAt(statements, start) == Mark.OTHERS) {
            code.emit(Opcode.LINE_TO_OTHERS);
            return end;
        }
        String first = ((Statement.Text) statements.get(start + 1))
                .text()
                .stripLeading()
                .substring(Mark.TO.word().length())
                .replace('\u00A0', ' ');
        if (end == start + 2) {
            code.emit(Opcode.PUSH_STRING, sectionWriter.generator.assembler.string(first.strip()));
        } else {
            code.emit(Opcode.BEGIN_STRING);
            sectionWriter.openStrings++;
            if (!first.isEmpty()) {
                code.text(first);
            }
            write(statements, start + 2, end);
            sectionWriter.openStrings--;
            code.emit(Opcode.END_STRING);
        }
        code.emit(Opcode.LINE_TO);
        return end;
    }

    private void text(Statement.Text text) {
        if (!text.isLineEnd()) {
            code.text(text.text());
        } else if (code.lineEnd()) {
            sectionWriter.resumePoint(text);
        }
    }

    private void write(Statement statement) {
        if (statement instanceof Divert divert) {
            sectionWriter.diverts.write(divert);
        } else if (statement instanceof Statement.TunnelReturn tunnelReturn) {
            sectionWriter.diverts.write(tunnelReturn);
        } else if (statement instanceof Weave weave) {
            sectionWriter.weave(weave);
        } else if (statement instanceof Conditional conditional) {
            branches.write(conditional);
        } else if (statement instanceof Sequence sequence) {
            branches.write(sequence);
        } else if (statement instanceof Statement.Glue) {
            code.emit(Opcode.GLUE);
        } else if (statement instanceof Statement.TagStart) {
            code.emit(Opcode.BEGIN_TAG);
        } else if (statement instanceof Statement.TagEnd) {
            code.emit(Opcode.END_TAG);
        } else {
            logic(statement);
        }
    }

    private void logic(Statement statement) {
        ExpressionWriter expressions = sectionWriter.expressions;
        if (statement instanceof Statement.Print print) {
            sectionWriter.generator.marker.mark(UnitTable.OPEN, print, 0);
            expressions.write(print.value());
            sectionWriter.generator.marker.mark(UnitTable.CLOSE, print, 0);
            code.at(print);
            code.emit(Opcode.PRINT);
            sectionWriter.resumePoint(print);
        } else if (statement instanceof Statement.Temp temp) {
            expressions.write(temp.value());
            code.emit(Opcode.DECLARE_TEMP, code.temp(temp.name().text()));
        } else if (statement instanceof Statement.Assignment assignment) {
            expressions.write(assignment.value());
            expressions.store(assignment.name());
        } else if (statement instanceof Statement.Increment increment) {
            expressions.load(increment.name());
            expressions.write(increment.amount());
            code.at(increment);
            code.emit(increment.subtracts() ? Opcode.SUBTRACT : Opcode.ADD);
            expressions.store(increment.name());
        } else if (statement instanceof Statement.CallLine line) {
            expressions.writeForEffect(line.call());
        } else if (statement instanceof Statement.Return result) {
            if (result.value() == null) {
                code.emit(Opcode.PUSH_VOID);
            } else {
                expressions.write(result.value());
            }
            code.at(result);
            code.emit(Opcode.RETURN);
        }
    }
}
