package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.internal.value.FaultCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class FaultPageTest {
    @Test
    void listsEveryCodeInOrder() throws IOException {
        Path page = Path.of(System.getProperty("dormouse.root"), "docs/writers/diagnostics/faults.md");
        assertEquals(
                Arrays.stream(FaultCode.values()).map(FaultCode::id).toList(),
                Files.readAllLines(page).stream()
                        .filter(line -> line.startsWith("| R"))
                        .map(line -> line.substring(2, 7))
                        .toList());
    }
}
