package dev.dormouse.runtime.internal.watch;

import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CellIndexTest {
    @ParameterizedTest
    @EnumSource(names = {"MATCHES", "RISES", "FALLS"})
    void theIndexOfAKeyIsKeptOnlyWhileItHasTriggers(Trigger.Type type) {
        CellIndex table = new CellIndex(null, 0, null);
        CellIndex entry = table.attach(new CellIndex(null, 0, "key"));
        Trigger trigger = new Trigger(entry, type, 5);
        entry.add(trigger);
        table.detachIfEmpty(entry);
        assertSame(entry, table.ofKey("key"));

        entry.remove(trigger);
        table.detachIfEmpty(entry);
        assertNull(table.ofKey("key"));
    }
}
