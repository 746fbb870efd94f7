package dev.dormouse.stories.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times any {@link Job} on a Java engine. {@link Jmh} fills in the parameters, and forks a JVM for each. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class WorkBenchmark {
    /** A file in the workloads' folder, with the parts of a {@link Measurement} that JMH does not measure. */
    static final String AUDIT_FILE = "audit.json";

    @Param("")
    public String engine;

    @Param("")
    public String job;

    @Param("")
    public String folder;

    private final OutputSink sink = new OutputSink(false);
    private Work work;

    @Setup
    public void prepareAndAudit() throws IOException {
        Workloads workloads = new Workloads(Path.of(folder));
        boolean measuresHeap = Job.parse(job).task().measuresHeap();
        long before = 0;
        if (measuresHeap) {
            // A first run fills static caches, which must not count towards the heap figure.
            prepare(workloads).audit();
            before = usedHeap();
        }
        work = prepare(workloads);
        OutputSink.Summary summary = work.audit();
        Measurement audit = new Measurement(0, 0, measuresHeap ? usedHeap() - before : 0, summary);
        Workloads.JSON.writeValue(workloads.file(AUDIT_FILE).toFile(), audit);
    }

    private Work prepare(Workloads workloads) {
        return Implementation.valueOf(engine) == Implementation.DORMOUSE
                ? new DormouseWork(Job.parse(job), workloads).prepare()
                : new BladeInkWork(Job.parse(job), workloads).prepare();
    }

    private static long usedHeap() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Benchmark
    public long run() {
        work.run().accept(sink);
        return sink.characters();
    }
}
