package dev.dormouse.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** The direction of imports between the command line's packages. */
class CliLayersTest {
    @Test
    void eachPackageUsesOnlyTheOnesAllowedToIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("main")
                .definedBy("dev.dormouse.cli")
                .layer("command")
                .definedBy("dev.dormouse.cli.command")
                .layer("tools")
                .definedBy(resideInAPackage("dev.dormouse.cli.tools..").and(resideOutsideOfPackage("..tools.rooms")))
                .layer("room tools")
                .definedBy("dev.dormouse.cli.tools.rooms")
                .layer("lsp")
                .definedBy("dev.dormouse.cli.lsp")
                .layer("local")
                .definedBy("dev.dormouse.cli.play.local")
                .layer("remote")
                .definedBy("dev.dormouse.cli.play.remote")
                .layer("terminal")
                .definedBy("dev.dormouse.cli.play.terminal")
                .layer("play")
                .definedBy("dev.dormouse.cli.play")
                .layer("server")
                .definedBy("dev.dormouse.cli.server")
                .layer("web")
                .definedBy("dev.dormouse.cli.web")
                .layer("store")
                .definedBy("dev.dormouse.cli.server.store")
                .layer("storyfile")
                .definedBy("dev.dormouse.cli.storyfile")
                .layer("console")
                .definedBy("dev.dormouse.cli.console")
                .layer("protocol")
                .definedBy("dev.dormouse.cli.protocol")
                .layer("text")
                .definedBy("dev.dormouse.cli.text")
                .whereLayer("main")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("command")
                .mayOnlyBeAccessedByLayers("main")
                .whereLayer("tools")
                .mayOnlyAccessLayers("local", "play", "storyfile", "console", "text")
                .whereLayer("room tools")
                .mayOnlyAccessLayers("server", "store", "protocol", "console", "text")
                .whereLayer("lsp")
                .mayOnlyAccessLayers("console", "text")
                .whereLayer("local")
                .mayOnlyAccessLayers("play", "storyfile", "console", "text")
                .whereLayer("remote")
                .mayOnlyAccessLayers("play", "protocol", "console", "text")
                .whereLayer("terminal")
                .mayOnlyAccessLayers("play", "console", "text")
                .whereLayer("play")
                .mayOnlyAccessLayers("console", "text")
                .whereLayer("server")
                .mayOnlyAccessLayers("store", "web", "protocol", "text")
                .whereLayer("web")
                .mayOnlyAccessLayers("console", "text")
                .whereLayer("store")
                .mayNotAccessAnyLayer()
                .whereLayer("storyfile")
                .mayOnlyAccessLayers("console")
                .whereLayer("console")
                .mayOnlyAccessLayers("text")
                .whereLayer("protocol")
                .mayNotAccessAnyLayer()
                .whereLayer("text")
                .mayNotAccessAnyLayer()
                .check(new ClassFileImporter()
                        .importUrl(
                                Main.class.getProtectionDomain().getCodeSource().getLocation()));
    }
}
