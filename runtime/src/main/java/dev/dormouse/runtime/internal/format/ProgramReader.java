package dev.dormouse.runtime.internal.format;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.External;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.ListConstant;
import dev.dormouse.runtime.internal.program.ListDefinition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.Position;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.program.SourceMap;
import java.util.List;

/** Reads what {@link ProgramWriter} wrote, in the same order. What it returns has yet to be verified. */
final class ProgramReader {
    private final Decoder in;
    private final int version;

    ProgramReader(Decoder in, int version) {
        this.in = in;
        this.version = version;
    }

    Bytecode bytecode() {
        return new Bytecode(
                in.numbers(),
                in.texts(),
                listDefinitions(),
                lists(),
                globals(),
                counters(),
                scopes(),
                places(),
                externals(),
                conditions(),
                choices(),
                sleeps(),
                in.texts(),
                sourceMap(),
                version < 2 ? new byte[0] : in.bytes());
    }

    Rows rows() {
        Rows.Row[] rows = new Rows.Row[in.count()];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = new Rows.Row(in.deltas(), in.deltas(), in.deltas(), in.flag());
        }
        return new Rows(List.of(rows), in.deltas(), in.numbers());
    }

    private List<ListDefinition> listDefinitions() {
        ListDefinition[] listDefinitions = new ListDefinition[in.count()];
        for (int i = 0; i < listDefinitions.length; i++) {
            listDefinitions[i] = new ListDefinition(in.text(), in.texts(), in.deltas());
        }
        return List.of(listDefinitions);
    }

    private List<ListConstant> lists() {
        ListConstant[] lists = new ListConstant[in.count()];
        for (int i = 0; i < lists.length; i++) {
            lists[i] = new ListConstant(in.numbers(), in.numbers());
        }
        return List.of(lists);
    }

    private List<Global> globals() {
        Opcode[] opcodes = Opcode.values();
        Global[] globals = new Global[in.count()];
        for (int i = 0; i < globals.length; i++) {
            globals[i] = new Global(in.text(), in.oneOf(opcodes), in.number(), marks(), position());
        }
        return List.of(globals);
    }

    private Global.Marks marks() {
        return new Global.Marks(
                in.flag(),
                in.flag(),
                in.flag(),
                in.flag(),
                Float.intBitsToFloat(in.number()),
                version >= 2 && in.flag(),
                version >= 2 && in.flag());
    }

    private List<Counter> counters() {
        Counter.Kind[] kinds = Counter.Kind.values();
        Counter[] counters = new Counter[in.count()];
        for (int i = 0; i < counters.length; i++) {
            counters[i] = new Counter(in.oneOf(kinds), in.text(), in.number(), in.number(), in.flag());
        }
        return List.of(counters);
    }

    private List<Scope> scopes() {
        Scope[] scopes = new Scope[in.count()];
        for (int i = 0; i < scopes.length; i++) {
            scopes[i] = new Scope(in.text(), in.number(), in.texts());
        }
        return List.of(scopes);
    }

    private List<Place> places() {
        Place.Kind[] kinds = Place.Kind.values();
        Place[] places = new Place[in.count()];
        for (int i = 0; i < places.length; i++) {
            places[i] = new Place(
                    in.text(),
                    in.text(),
                    in.oneOf(kinds),
                    in.number(),
                    in.number(),
                    in.number(),
                    in.number(),
                    in.texts(),
                    in.flag());
        }
        return List.of(places);
    }

    private List<External> externals() {
        External[] externals = new External[in.count()];
        for (int i = 0; i < externals.length; i++) {
            externals[i] = new External(in.text(), in.number(), in.number(), position());
        }
        return List.of(externals);
    }

    private List<Condition> conditions() {
        Condition.Kind[] kinds = Condition.Kind.values();
        Condition[] conditions = new Condition[in.count()];
        for (int i = 0; i < conditions.length; i++) {
            conditions[i] = new Condition(in.oneOf(kinds), in.number(), in.number(), in.text());
        }
        return List.of(conditions);
    }

    private List<ChoiceSite> choices() {
        ChoiceSite[] choices = new ChoiceSite[in.count()];
        for (int i = 0; i < choices.length; i++) {
            choices[i] = new ChoiceSite(
                    in.number(),
                    in.number(),
                    in.flag(),
                    in.flag(),
                    in.number(),
                    in.number(),
                    version < 2 ? 0 : in.number());
        }
        return List.of(choices);
    }

    private List<SleepSite> sleeps() {
        SleepSite[] sleeps = new SleepSite[in.count()];
        for (int i = 0; i < sleeps.length; i++) {
            sleeps[i] = new SleepSite(in.number(), in.number(), in.flag());
        }
        return List.of(sleeps);
    }

    private Position position() {
        return new Position(in.text(), in.number(), in.number());
    }

    private SourceMap sourceMap() {
        return new SourceMap(in.texts(), in.deltas(), in.numbers(), in.deltas(), in.numbers());
    }
}
