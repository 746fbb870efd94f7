package dev.dormouse.js.teavm;

import java.util.List;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Lets a class in {@code classlib} stand in for the one of the same name in {@code java.util.concurrent}. */
public final class MissingClasses extends SimpleSubstitutionPolicy {
    private static final List<String> MISSING = List.of(
            "java.util.concurrent.CompletableFuture",
            "java.util.concurrent.CompletionException",
            "java.util.concurrent.CompletionStage",
            "java.util.concurrent.ConcurrentLinkedQueue");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : MISSING) {
            sink.selectClasses(named(name))
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), "dev.dormouse.js.classlib");
        }
    }
}
