package dev.dormouse.runtime.internal.save.outline;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.External;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.ListDefinition;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.program.StackDepths;
import dev.dormouse.runtime.internal.vm.Executable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What saving and loading need to know about one program. Outlines, slots and stack depths are computed on first use.
 */
public final class ProgramIndex {
    private record KnotParts(int number, String name, IntList scopes, IntList counters) {}

    private final Executable program;
    private final Map<String, KnotParts> knots = new LinkedHashMap<>();
    private final KnotParts[] knotOfScope;
    private final String fingerprint;
    private final SimilaritySample similarity;

    // Threads that race here only repeat the work, as all three are immutable.
    private final @Nullable KnotOutline[] outlines;
    private final List<@Nullable Map<String, Integer>> slots;
    private @Nullable StackDepths depths;

    public ProgramIndex(Executable program) {
        this.program = program;
        Bytecode bytecode = program.bytecode();
        knotOfScope = new KnotParts[bytecode.scopes().size()];
        for (int scope = 0; scope < knotOfScope.length; scope++) {
            String name = knotOf(bytecode.scopes().get(scope).path());
            KnotParts knot = knots.get(name);
            if (knot == null) {
                knot = new KnotParts(knots.size(), name, new IntArrayList(), new IntArrayList());
                knots.put(name, knot);
            }
            knot.scopes().add(scope);
            knotOfScope[scope] = knot;
        }
        for (int counter = 0; counter < bytecode.counters().size(); counter++) {
            knotOfScope[program.scopeAt(bytecode.counters().get(counter).address())]
                    .counters()
                    .add(counter);
        }
        outlines = new KnotOutline[knots.size()];
        slots = new ArrayList<>(Collections.nCopies(knotOfScope.length, null));
        fingerprint = fingerprint(bytecode);
        similarity = new SimilaritySample(bytecode);
    }

    /** The first name in a path. */
    public static String knotOf(String path) {
        int dot = path.indexOf('.');
        return dot < 0 ? path : path.substring(0, dot);
    }

    /** Covers the code and every name that a save can hold, and no source position: a comment changes nothing. */
    private static String fingerprint(Bytecode bytecode) {
        StableHash hash = new StableHash().add(bytecode.strings());
        for (int word : bytecode.code()) {
            hash.add(word);
        }
        for (Global global : bytecode.globals()) {
            hash.add(global.name()).add(global.operand()).add(global.marks().local() ? 1 : 0);
        }
        for (ListDefinition list : bytecode.listDefinitions()) {
            hash.add(list.name()).add(list.items()).add(Arrays.hashCode(list.values()));
        }
        for (Counter counter : bytecode.counters()) {
            hash.add(counter.path()).add(counter.local() ? 1 : 0);
        }
        for (Scope scope : bytecode.scopes()) {
            hash.add(scope.path()).add(scope.temps());
        }
        for (Place place : bytecode.places()) {
            hash.add(place.path()).add(place.kind().spelling()).add(place.parameters());
        }
        for (External external : bytecode.externals()) {
            hash.add(external.name());
        }
        for (ChoiceSite site : bytecode.choices()) {
            hash.add(site.text()).add(site.onceOnly() ? 1 : 0).add(site.fallback() ? 1 : 0);
        }
        return hash.fingerprint();
    }

    public Executable program() {
        return program;
    }

    public String fingerprint() {
        return fingerprint;
    }

    public SimilaritySample similarity() {
        return similarity;
    }

    public Set<String> knots() {
        return knots.keySet();
    }

    public @Nullable KnotOutline outline(String name) {
        KnotParts knot = knots.get(name);
        return knot == null ? null : outline(knot);
    }

    public KnotOutline outlineAt(int address) {
        return outline(knotOfScope[program.scopeAt(address)]);
    }

    private KnotOutline outline(KnotParts knot) {
        KnotOutline outline = outlines[knot.number()];
        if (outline == null) {
            outline = new OutlineBuilder(program, knot.name()).outline(knot.scopes(), knot.counters());
            outlines[knot.number()] = outline;
        }
        return outline;
    }

    /** The slot of each temp that a scope declares, by name. */
    public Map<String, Integer> slots(int scope) {
        Map<String, Integer> known = slots.get(scope);
        if (known == null) {
            List<String> temps = program.bytecode().scopes().get(scope).temps();
            Map<String, Integer> found = new HashMap<>();
            for (int slot = 0; slot < temps.size(); slot++) {
                found.putIfAbsent(temps.get(slot), slot);
            }
            known = Collections.unmodifiableMap(found);
            slots.set(scope, known);
        }
        return known;
    }

    public StackDepths depths() {
        StackDepths known = depths;
        if (known == null) {
            known = StackDepths.of(program.bytecode());
            depths = known;
        }
        return known;
    }
}
