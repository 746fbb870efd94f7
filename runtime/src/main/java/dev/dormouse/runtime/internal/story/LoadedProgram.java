package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.format.ProgramFile;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.External;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.ListDefinition;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.Position;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.HostValues;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Program}. */
public final class LoadedProgram implements Program {
    private final Executable executable;
    private final HostValues values;
    private final List<Language> translations;
    private @Nullable ProgramIndex index;

    /** Trusts its arguments: they come from the compiler, or have been verified. */
    public LoadedProgram(Bytecode bytecode, Rows rows) {
        this(new ProgramFile(bytecode, rows));
    }

    private LoadedProgram(Executable executable, List<Language> translations) {
        this.executable = executable;
        this.translations = List.copyOf(translations);
        values = new HostValues(executable);
    }

    public LoadedProgram(ProgramFile file) {
        this(new Executable(file.bytecode(), file.rows(), file.units()), file.languages());
    }

    /** The same story with these translations and no others. They must have been compiled or verified for it. */
    public LoadedProgram withTranslations(List<Language> languages) {
        return new LoadedProgram(executable, languages);
    }

    public List<Language> translations() {
        return translations;
    }

    @Override
    public List<String> languages() {
        List<String> tags = new ArrayList<>();
        for (Language language : translations) {
            tags.add(language.tag());
        }
        return List.copyOf(tags);
    }

    public Executable executable() {
        return executable;
    }

    /** Made at the first save or load, and only once: many rooms that each made their own would run out of memory. */
    public synchronized ProgramIndex index() {
        if (index == null) {
            index = new ProgramIndex(executable);
        }
        return index;
    }

    public Bytecode bytecode() {
        return executable.bytecode();
    }

    /** Whether it has a sleep or live choices. */
    public boolean canWake() {
        return !bytecode().sleeps().isEmpty() || executable().hasLiveChoices();
    }

    public Location locate(int address) {
        return executable().locate(address);
    }

    public boolean hasPlayerKnots() {
        return executable().hasPlayerKnots();
    }

    public Rows rows() {
        return executable.rows();
    }

    @Override
    public void write(OutputStream out) throws IOException {
        new ProgramFile(bytecode(), rows(), executable.units().table(), translations).write(out);
    }

    @Override
    public Story start(int seed, Limits limits) {
        return new RunningStory(this, seed, limits);
    }

    @Override
    public List<String> globalTags() {
        return bytecode().globalTags();
    }

    @Override
    public List<Knot> knots() {
        List<Knot> knots = new ArrayList<>();
        for (Place place : bytecode().places()) {
            if (place.kind() != Place.Kind.LABEL) {
                knots.add(describe(place));
            }
        }
        return List.copyOf(knots);
    }

    @Override
    public Optional<Knot> knot(String path) {
        int index = executable.names().place(path);
        boolean found = index != Bytecode.NONE && executable.place(index).kind() != Place.Kind.LABEL;
        return found ? Optional.of(describe(executable.place(index))) : Optional.empty();
    }

    private Knot describe(Place place) {
        Scope scope = bytecode().scopes().get(executable.scopeAt(place.address()));
        return new Knot(
                place.path(),
                place.kind() == Place.Kind.FUNCTION,
                List.copyOf(scope.temps().subList(0, place.parameters())),
                place.tags(),
                executable.locate(place.address()));
    }

    @Override
    public List<Variable> variables() {
        return globals(false);
    }

    @Override
    public List<Variable> tables() {
        return globals(true);
    }

    private List<Variable> globals(boolean tables) {
        List<Variable> variables = new ArrayList<>();
        for (int index = 0; index < bytecode().globals().size(); index++) {
            Global global = bytecode().globals().get(index);
            if (global.marks().table() != tables) {
                continue;
            }
            Position at = global.position();
            variables.add(new Variable(
                    global.name(),
                    values.toHost(executable.declaredValue(index), executable.declaredObject(index)),
                    global.marks().local(),
                    new Location("", at.file(), at.line(), at.column())));
        }
        return List.copyOf(variables);
    }

    @Override
    public List<ExternalDeclaration> externals() {
        List<ExternalDeclaration> externals = new ArrayList<>();
        for (External external : bytecode().externals()) {
            externals.add(new ExternalDeclaration(
                    external.name(), external.parameters(), external.fallback() != Bytecode.NONE));
        }
        return List.copyOf(externals);
    }

    @Override
    public Map<String, Value.ListValue> lists() {
        Map<String, Value.ListValue> lists = new LinkedHashMap<>();
        for (ListDefinition definition : bytecode().listDefinitions()) {
            List<Value.ListItem> items = new ArrayList<>();
            for (int i = 0; i < definition.values().length; i++) {
                items.add(new Value.ListItem(
                        definition.name(), definition.items().get(i), definition.values()[i]));
            }
            lists.put(definition.name(), new Value.ListValue(items, List.of(definition.name())));
        }
        return Collections.unmodifiableMap(lists);
    }

    @Override
    public Value.ListValue list(String... items) {
        return executable.lists().toValue(values.listOf(List.of(items), new int[0]));
    }
}
