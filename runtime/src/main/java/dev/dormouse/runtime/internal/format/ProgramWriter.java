package dev.dormouse.runtime.internal.format;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.External;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.ListConstant;
import dev.dormouse.runtime.internal.program.ListDefinition;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.Position;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.program.SourceMap;
import java.util.List;

/** Writes the body of a compiled file: the code, each table and the rows. {@link ProgramReader} is its mirror. */
final class ProgramWriter {
    private final Encoder out = new Encoder();

    private ProgramWriter() {}

    static Encoder write(Bytecode bytecode, Rows rows) {
        ProgramWriter writer = new ProgramWriter();
        writer.bytecode(bytecode);
        writer.rows(rows);
        return writer.out;
    }

    private void bytecode(Bytecode bytecode) {
        out.numbers(bytecode.code());
        out.texts(bytecode.strings());
        listDefinitions(bytecode.listDefinitions());
        lists(bytecode.lists());
        globals(bytecode.globals());
        counters(bytecode.counters());
        scopes(bytecode.scopes());
        places(bytecode.places());
        externals(bytecode.externals());
        conditions(bytecode.conditions());
        choices(bytecode.choices());
        sleeps(bytecode.sleeps());
        out.texts(bytecode.globalTags());
        sourceMap(bytecode.sourceMap());
        out.bytes(bytecode.inkPaths());
    }

    private void listDefinitions(List<ListDefinition> listDefinitions) {
        out.number(listDefinitions.size());
        for (ListDefinition definition : listDefinitions) {
            out.text(definition.name());
            out.texts(definition.items());
            out.deltas(definition.values());
        }
    }

    private void lists(List<ListConstant> lists) {
        out.number(lists.size());
        for (ListConstant list : lists) {
            out.numbers(list.items());
            out.numbers(list.origins());
        }
    }

    private void globals(List<Global> globals) {
        out.number(globals.size());
        for (Global global : globals) {
            out.text(global.name());
            out.number(global.push().ordinal());
            out.number(global.operand());
            out.flag(global.marks().local());
            out.flag(global.marks().secret());
            out.flag(global.marks().countdown());
            out.flag(global.marks().hostWritten());
            out.number(Float.floatToIntBits(global.marks().priority()));
            out.flag(global.marks().table());
            out.flag(global.marks().shown());
            position(global.position());
        }
    }

    private void counters(List<Counter> counters) {
        out.number(counters.size());
        for (Counter counter : counters) {
            out.number(counter.kind().ordinal());
            out.text(counter.path());
            out.number(counter.parent());
            out.number(counter.address());
            out.flag(counter.local());
        }
    }

    private void scopes(List<Scope> scopes) {
        out.number(scopes.size());
        for (Scope scope : scopes) {
            out.text(scope.path());
            out.number(scope.start());
            out.texts(scope.temps());
        }
    }

    private void places(List<Place> places) {
        out.number(places.size());
        for (Place place : places) {
            out.text(place.path());
            out.text(place.inkPath());
            out.number(place.kind().ordinal());
            out.number(place.address());
            out.number(place.parent());
            out.number(place.counter());
            out.number(place.parameters());
            out.texts(place.tags());
            out.flag(place.player());
        }
    }

    private void externals(List<External> externals) {
        out.number(externals.size());
        for (External external : externals) {
            out.text(external.name());
            out.number(external.parameters());
            out.number(external.fallback());
            position(external.position());
        }
    }

    private void conditions(List<Condition> conditions) {
        out.number(conditions.size());
        for (Condition condition : conditions) {
            out.number(condition.kind().ordinal());
            out.number(condition.start());
            out.number(condition.end());
            out.text(condition.source());
        }
    }

    private void choices(List<ChoiceSite> choices) {
        out.number(choices.size());
        for (ChoiceSite choice : choices) {
            out.number(choice.target());
            out.number(choice.counter());
            out.flag(choice.onceOnly());
            out.flag(choice.fallback());
            out.number(choice.text());
            out.number(choice.condition());
            out.number(choice.conditionCount());
        }
    }

    private void sleeps(List<SleepSite> sleeps) {
        out.number(sleeps.size());
        for (SleepSite sleep : sleeps) {
            out.number(sleep.resume());
            out.number(sleep.condition());
            out.flag(sleep.timed());
        }
    }

    private void position(Position position) {
        out.text(position.file());
        out.number(position.line());
        out.number(position.column());
    }

    private void sourceMap(SourceMap map) {
        out.texts(map.files());
        out.deltas(map.addresses());
        out.numbers(map.fileIndices());
        out.deltas(map.lines());
        out.numbers(map.columns());
    }

    private void rows(Rows rows) {
        out.number(rows.rows().size());
        for (Rows.Row row : rows.rows()) {
            out.deltas(row.reads());
            out.deltas(row.writes());
            out.deltas(row.includes());
            out.flag(row.pure());
        }
        out.deltas(rows.ofCondition());
        out.numbers(rows.ofPlace());
    }
}
