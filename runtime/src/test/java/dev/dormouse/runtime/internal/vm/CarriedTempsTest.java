package dev.dormouse.runtime.internal.vm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CarriedTempsTest {
    @Property(tries = 200)
    void holdsTheLastValueOfEachNameAndListsThemInOrder(@ForAll List<@IntRange(max = 40) Integer> names) {
        Map<Integer, Long> expected = new TreeMap<>();
        CarriedTemps temps = null;
        for (int write = 0; write < names.size(); write++) {
            temps = CarriedTemps.with(temps, names.get(write), write, null);
            expected.put(names.get(write), (long) write);
        }
        for (Map.Entry<Integer, Long> temp : expected.entrySet()) {
            assertEquals(
                    temp.getValue(), CarriedTemps.find(temps, temp.getKey()).value());
        }
        assertNull(CarriedTemps.find(temps, 41));
        assertEquals(
                List.copyOf(expected.keySet()),
                CarriedTemps.list(temps).stream().map(CarriedTemps::name).toList());
    }

    @Test
    void theTreeStaysShallowWithManyNames() {
        CarriedTemps temps = null;
        for (int name = 0; name < 1 << 14; name++) {
            temps = CarriedTemps.with(temps, name, name, null);
        }
        assertTrue(depth(temps) <= 15, "depth " + depth(temps));
    }

    private static int depth(CarriedTemps temps) {
        return temps == null ? 0 : 1 + Math.max(depth(temps.even()), depth(temps.odd()));
    }
}
