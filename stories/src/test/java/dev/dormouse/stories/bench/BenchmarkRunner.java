package dev.dormouse.stories.bench;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Measures jobs, each once, and refuses a peer's figure unless the peer did the work that Dormouse did. */
final class BenchmarkRunner {
    /** Each engine has its own random generator, so these stories can agree only on each line's first word. */
    private static final Set<String> RANDOM_STORIES = Set.of("crucible-8");

    private static final int PLAY_COMMAND_RUNS = 3;

    /** The files that Dormouse and its peers are launched on. */
    enum StoryForm {
        SOURCE(".ink", ".ink"),
        COMPILED(".dorm", ".ink.json"),
        INK_JSON(".ink.json", ".ink.json");

        private final String ours;
        private final String theirs;

        StoryForm(String ours, String theirs) {
            this.ours = ours;
            this.theirs = theirs;
        }
    }

    private final Path root;
    private final Path corpus;
    private final TimingPlan timing;
    private final Workloads workloads;
    private final List<Path> bladeJars;
    private final boolean bladeCompiles;
    private final Set<String> added = new HashSet<>();
    private final Set<String> exported = new HashSet<>();
    private final Map<Job, Measurement> ours = new HashMap<>();

    BenchmarkRunner(Path root, Path corpus, List<Path> bladeJars, TimingPlan timing) throws IOException {
        this.root = root;
        this.corpus = corpus;
        this.bladeJars = bladeJars;
        this.timing = timing;
        if (!bladeJars.isEmpty() && !bladeHas(BladeInk.STORY)) {
            throw new IOException("blade-ink is not in " + bladeJars);
        }
        bladeCompiles = bladeHas(BladeInk.COMPILER);
        workloads = new Workloads(Files.createDirectories(root.resolve("stories/target/benchmark")));
        Jmh.addToClassPath(bladeJars);
    }

    private boolean bladeHas(String type) throws IOException {
        List<URL> jars = new ArrayList<>();
        for (Path jar : bladeJars) {
            jars.add(jar.toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(jars.toArray(URL[]::new), null)) {
            return loader.findResource(type.replace('.', '/') + ".class") != null;
        }
    }

    Measurement ours(Job job) throws IOException {
        return ours(job, timing);
    }

    Measurement oursShortened(Job job) throws IOException {
        return ours(job, timing.shortened());
    }

    private Measurement ours(Job job, TimingPlan times) throws IOException {
        if (!ours.containsKey(job)) {
            ours.put(job, measure(Implementation.DORMOUSE, job, times));
        }
        return ours.get(job);
    }

    /** On Dormouse, and on each peer that can do it. */
    Map<Implementation, Measurement> all(Job job) throws IOException {
        return all(job, timing);
    }

    Map<Implementation, Measurement> allShortened(Job job) throws IOException {
        return all(job, timing.shortened());
    }

    private Map<Implementation, Measurement> all(Job job, TimingPlan times) throws IOException {
        Map<Implementation, Measurement> results = new EnumMap<>(Map.of(Implementation.DORMOUSE, ours(job, times)));
        export(job.story());
        for (Implementation peer : peers(job.task() == Task.COMPILE)) {
            results.put(peer, measure(peer, job, times));
            checkSame(job, peer, comparable(job, ours(job)), comparable(job, results.get(peer)));
        }
        return results;
    }

    /** Our JavaScript runtime and inkjs, in that order. */
    List<Measurement> inNode(Job job) throws IOException {
        export(job.story());
        compile(job.story());
        Files.write(workloads.file("runtime.mjs"), Files.readAllBytes(javaScriptModule()));
        Files.writeString(
                workloads.file("dormouse.mjs"),
                Workloads.resource("dormouse.mjs").orElseThrow());
        Measurement script = Inkjs.measure("dormouse.mjs", job, timing, workloads);
        Measurement peer = Inkjs.measure(job, timing, workloads);
        checkSame(job, Implementation.INKJS, comparable(job, script), comparable(job, peer));
        return List.of(script, peer);
    }

    Path javaScriptModule() {
        return root.resolve("runtime/js/target/launcher/npm/dormouse.js");
    }

    private static OutputSink.Summary comparable(Job job, Measurement measured) {
        return RANDOM_STORIES.contains(job.story()) ? measured.summary().withoutText() : measured.summary();
    }

    private static void checkSame(Object work, Implementation peer, Object ours, Object theirs) throws IOException {
        if (!ours.equals(theirs)) {
            throw new IOException(work + " gave " + ours + " on Dormouse, but " + theirs + " on " + peer.title);
        }
    }

    private List<Implementation> peers(boolean compiling) {
        boolean withBlade = compiling ? bladeCompiles : !bladeJars.isEmpty();
        return withBlade ? List.of(Implementation.INKJS, Implementation.BLADE_INK) : List.of(Implementation.INKJS);
    }

    private Measurement measure(Implementation engine, Job job, TimingPlan usual) throws IOException {
        add(job.story());
        boolean slow = job.task() == Task.PARK || (job.task() == Task.TURNS && engine != Implementation.DORMOUSE);
        TimingPlan times = slow ? usual.forSlowWork() : usual;
        return engine == Implementation.INKJS
                ? Inkjs.measure(job, times, workloads)
                : Jmh.measure(engine, job, times, workloads);
    }

    private void add(String story) throws IOException {
        if (added.add(story)) {
            workloads.add(story, corpus);
        }
    }

    private void export(String story) throws IOException {
        add(story);
        if (exported.add(story)) {
            Inkjs.install(workloads);
            Inkjs.export(story, workloads);
        }
    }

    /** The median nanoseconds from launching each engine to a story's first line. The engines take turns. */
    Map<Implementation, Double> coldStarts(String story, StoryForm form) throws IOException {
        export(story);
        compile(story);
        List<Implementation> engines = new ArrayList<>(List.of(Implementation.DORMOUSE));
        engines.addAll(peers(form == StoryForm.SOURCE));
        Map<Implementation, List<Long>> times = new EnumMap<>(Implementation.class);
        // This start is not timed, as the launcher may have to build first.
        String expected = coldStart(Implementation.DORMOUSE, story, form).text();
        for (int round = 0; round < timing.coldStarts(); round++) {
            for (Implementation engine : engines) {
                Processes.FirstLine line = coldStart(engine, story, form);
                checkSame(story, engine, expected, line.text());
                times.computeIfAbsent(engine, unused -> new ArrayList<>()).add(line.nanos());
            }
        }
        Map<Implementation, Double> medians = new EnumMap<>(Implementation.class);
        times.forEach((engine, nanos) ->
                medians.put(engine, (double) nanos.stream().sorted().toList().get(nanos.size() / 2)));
        return medians;
    }

    /** The median nanoseconds that {@code dormouse play} takes over a compiled story and its picks, launch included. */
    double playCommand(String story) throws IOException {
        add(story);
        Path compiled = compile(story);
        Path picks = Files.writeString(workloads.file(story + ".input"), "1\n".repeat(Generated.picks(story)));
        List<String> command = List.of(root.resolve("dormouse").toString(), "play", compiled.toString());
        // This run is not timed, as the launcher may have to build first.
        Processes.time(picks, command);
        long[] times = new long[PLAY_COMMAND_RUNS];
        for (int run = 0; run < times.length; run++) {
            times[run] = Processes.time(picks, command);
        }
        Arrays.sort(times);
        return (double) times[times.length / 2];
    }

    private Path compile(String story) throws IOException {
        Path compiled = workloads.file(story + ".dorm");
        try (OutputStream out = Files.newOutputStream(compiled)) {
            workloads.program(story).write(out);
        }
        return compiled;
    }

    private Processes.FirstLine coldStart(Implementation engine, String story, StoryForm form) throws IOException {
        String file = story + (engine == Implementation.DORMOUSE ? form.ours : form.theirs);
        List<String> command = switch (engine) {
            case DORMOUSE -> List.of(root.resolve("dormouse").toString(), "play", file);
            case INKJS -> List.of("node", Inkjs.FIRST_LINE_SCRIPT, file);
            case BLADE_INK -> List.of(java(), "-cp", bladeClassPath(), BladeInk.class.getName(), file);
        };
        return Processes.run(workloads.folder(), command);
    }

    private static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** The jars, then the first entry of our own class path, which has the class that calls them. */
    private String bladeClassPath() {
        List<String> entries = new ArrayList<>();
        bladeJars.forEach(jar -> entries.add(jar.toAbsolutePath().toString()));
        entries.add(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0]);
        return String.join(File.pathSeparator, entries);
    }
}
