package dev.dormouse.stories.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs a job on Dormouse or blade-ink, in a JVM of its own. */
final class Jmh {
    private Jmh() {}

    /** Puts jars on the class path of the JVMs that JMH forks, which it copies from ours. */
    static void addToClassPath(List<Path> jars) {
        for (Path jar : jars) {
            System.setProperty(
                    "java.class.path",
                    System.getProperty("java.class.path") + File.pathSeparator + jar.toAbsolutePath());
        }
    }

    static Measurement measure(Implementation engine, Job job, TimingPlan timing, Workloads workloads)
            throws IOException {
        Path log = workloads.file("jmh.log");
        Options options = new OptionsBuilder()
                .include(WorkBenchmark.class.getName())
                .param("engine", engine.name())
                .param("job", job.toString())
                .param("folder", workloads.folder().toString())
                .forks(1)
                .jvmArgs("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch")
                .warmupIterations(timing.warmUpMillis() == 0 ? 0 : 2)
                .warmupTime(TimeValue.milliseconds(timing.warmUpMillis() / 2))
                .measurementIterations(timing.rounds())
                .measurementTime(TimeValue.milliseconds(timing.roundMillis()))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .output(log.toString())
                .build();
        RunResult result;
        try {
            result = new Runner(options).runSingle();
        } catch (RunnerException e) {
            throw new IOException(job + " failed on " + engine.title + ": " + e.getMessage() + " (see " + log + ")", e);
        }
        Measurement audit = Workloads.JSON.readValue(
                workloads.file(WorkBenchmark.AUDIT_FILE).toFile(), Measurement.class);
        return new Measurement(
                result.getPrimaryResult().getStatistics().getPercentile(50),
                result.getSecondaryResults().get("gc.alloc.rate.norm").getScore(),
                audit.heapBytes(),
                audit.summary());
    }
}
