package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a program's parts by name. Each method gives an index, or {@link Bytecode#NONE}. */
public final class NameIndex {
    private final Map<String, Integer> globals = new HashMap<>();
    private final Map<String, Integer> places = new HashMap<>();
    private final Map<String, Integer> externals = new HashMap<>();
    private final Map<String, Integer> temps = new HashMap<>();
    private final List<String> tempsByNumber = new ArrayList<>();

    NameIndex(Bytecode bytecode) {
        for (int i = 0; i < bytecode.globals().size(); i++) {
            globals.put(bytecode.globals().get(i).name(), i);
        }
        for (int i = 0; i < bytecode.externals().size(); i++) {
            externals.put(bytecode.externals().get(i).name(), i);
        }
        for (int i = 0; i < bytecode.places().size(); i++) {
            places.putIfAbsent(bytecode.places().get(i).path(), i);
        }
        for (int i = 0; i < bytecode.places().size(); i++) {
            places.putIfAbsent(bytecode.places().get(i).inkPath(), i);
        }
    }

    /** Temps of one name have one number in every scope, because a divert carries them over by name. */
    int[] numberTemps(List<String> names) {
        int[] numbers = new int[names.size()];
        for (int slot = 0; slot < numbers.length; slot++) {
            Integer known = temps.putIfAbsent(names.get(slot), temps.size());
            if (known == null) {
                tempsByNumber.add(names.get(slot));
            }
            numbers[slot] = known == null ? temps.size() - 1 : known;
        }
        return numbers;
    }

    public int global(String name) {
        return globals.getOrDefault(name, Bytecode.NONE);
    }

    /** By a writer's path, or by ink's. */
    public int place(String path) {
        return places.getOrDefault(path, Bytecode.NONE);
    }

    public int external(String name) {
        return externals.getOrDefault(name, Bytecode.NONE);
    }

    public int temp(String name) {
        return temps.getOrDefault(name, Bytecode.NONE);
    }

    public String nameOfTemp(int number) {
        return tempsByNumber.get(number);
    }
}
