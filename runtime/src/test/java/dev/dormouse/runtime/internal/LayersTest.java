package dev.dormouse.runtime.internal;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the runtime's packages to the order in docs/contributors/architecture.md. */
class LayersTest {
    private static final String INTERNAL = "dev.dormouse.runtime.internal.";

    /** Lowest first. */
    private static final List<String> LAYERS = List.of(
            "program",
            "language",
            "format",
            "value",
            "world",
            "ledger",
            "vm",
            "save",
            "flow",
            "host",
            "watch",
            "schedule",
            "wake",
            "turn",
            "story",
            "sync");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("Test"))
            .importPackages("dev.dormouse.runtime.internal");

    @Test
    void everyPackageIsALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(CLASSES);
    }

    @Test
    void aLayerUsesOnlyLowerLayers() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(INTERNAL + LAYERS.get(layer) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(layer + 1, LAYERS.size())))
                    .check(CLASSES);
        }
    }

    /** A web build can then load that package apart, and a game that meets no ink save never loads it. */
    @Test
    void inkSavesAreReachedFromOnePlace() {
        classes()
                .that()
                .resideInAPackage(INTERNAL + "save.ink")
                .should()
                .onlyHaveDependentClassesThat(
                        resideInAPackage(INTERNAL + "save.ink").or(simpleName("SaveManager")))
                .check(CLASSES);
    }

    @Test
    void packagesWithinALayerHaveNoCycles() {
        slices().matching(INTERNAL + "(**)").should().beFreeOfCycles().check(CLASSES);
    }

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> INTERNAL + layer + "..").toArray(String[]::new);
    }
}
