package dev.dormouse.runtime.internal.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;

class InkListTest {
    private static InkList list(Collection<Integer> items) {
        return new InkList(items.stream().mapToInt(Integer::intValue).toArray(), new int[0]);
    }

    /** The items span several words of bits. */
    @Property(seed = "1", tries = 500)
    void behavesAsASetThatKeepsItsOrder(
            @ForAll @Size(max = 12) @UniqueElements List<@IntRange(max = 200) Integer> a,
            @ForAll @Size(max = 4) @UniqueElements List<@IntRange(max = 200) Integer> b) {
        Set<Integer> union = new LinkedHashSet<>(a);
        union.addAll(b);
        List<Integer> shared = a.stream().filter(b::contains).toList();

        assertEquals(list(union), list(a).union(list(b)));
        assertEquals(shared.size(), list(a).countShared(list(b)));
        assertEquals(list(shared), list(a).filter(list(b), true, shared.size()));
        assertEquals(!b.isEmpty(), list(union).contains(list(b)));
        assertEquals(Set.copyOf(a).equals(Set.copyOf(b)), list(a).sameItems(list(b)));
    }
}
