package dev.dormouse.stories.wakes.planted;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import dev.dormouse.stories.wakes.PropertyViolation;
import dev.dormouse.stories.wakes.scenario.Scenario;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import net.jqwik.api.Property;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary.Failure;

/** Shows that the properties can fail. Each bug goes into a temporary copy of one class, which alone is compiled. */
class PlantedBugsTest {
    static List<Bug> bugs() throws IOException {
        return Bug.all().stream()
                .filter(bug -> bug.name().matches("(?i).*(" + System.getProperty("bug", "") + ").*"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void stillApplies(Bug bug, @TempDir Path folder) throws Exception {
        assertTrue(plant(bug, folder).isAnnotationPresent(Property.class));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    @EnabledIfSystemProperty(named = "plant", matches = "true")
    void isCaught(Bug bug, @TempDir Path folder) throws Exception {
        List<Failure> failures = run(plant(bug, folder));
        assertFalse(failures.isEmpty(), "survived: " + bug);
        Throwable failure = failures.get(0).getException();
        assertEquals(PropertyViolation.class.getName(), failure.getClass().getName(), () -> bug + " gave " + failure);
        System.out.println("caught by " + bug.catcher() + ": " + bug);
    }

    /** Gives the property that must catch the bug, in a Dormouse that has it. */
    private static Method plant(Bug bug, Path folder) throws IOException, ReflectiveOperationException {
        Path source = Files.writeString(folder.resolve(bug.className() + ".java"), bug.patchedSource());
        String[] arguments = {"-proc:none", "-encoding", "UTF-8", "-d", folder.toString(), source.toString()};
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments), "compiling: " + bug);

        ClassLoader loader = new PatchedLoader(folder);
        int dot = bug.catcher().lastIndexOf('.');
        String parent = bug.catcher().startsWith("rooms.") ? "dev.dormouse.stories." : "dev.dormouse.stories.wakes.";
        return loader.loadClass(parent + bug.catcher().substring(0, dot))
                .getDeclaredMethod(bug.catcher().substring(dot + 1), loader.loadClass(Scenario.class.getName()));
    }

    private static List<Failure> run(Method property) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectMethod(property.getDeclaringClass(), property))
                                .configurationParameter("jqwik.database", "")
                                .configurationParameter("jqwik.shrinking.default", "OFF")
                                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                                .build(),
                        listener);
        return listener.getSummary().getFailures();
    }
}
