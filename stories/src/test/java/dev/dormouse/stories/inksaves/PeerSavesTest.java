package dev.dormouse.stories.inksaves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.dormouse.compiler.InkImporter;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.stories.conformance.Corpus;
import dev.dormouse.stories.conformance.Form;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Has a peer play stories and save at every stop: at the start, after each line, at each menu and after each pick. Each
 * save is loaded into each form of the story, which must then do all that the peer went on to do.
 *
 * <p>{@code -Dinksaves.seeds=N} plays N times through every story, on every peer.
 */
class PeerSavesTest {
    private static final Integer SEEDS = Integer.getInteger("inksaves.seeds");
    private static final int MAX_STOPS = SEEDS == null ? 60 : 400;

    /** These two are benchmarks, and one line of them takes a peer seconds, so they need the flag. */
    private static final List<String> TOO_SLOW = List.of("crucible", "hanoi");

    /** A peer departs from ink in a few stories, mostly in arithmetic. Those are compared only up to there. */
    private static final double MIN_SHARE_COMPARED = 0.85;

    private final List<String> failures = new ArrayList<>();
    private int loads;
    private int compared;

    @ParameterizedTest
    @EnumSource
    void awkwardSavesGoOnAsOnThePeer(Peer peer) throws Exception {
        List<Job> jobs = new ArrayList<>();
        for (String name : List.of("operands", "threads", "tags", "twins", "harbour")) {
            for (int seed = 0; seed < 3; seed++) {
                jobs.add(Job.of(Job.FOLDER.resolve(name), seed, 150));
            }
        }
        check(peer, jobs, 0.5);
    }

    @ParameterizedTest
    @EnumSource
    void savesOfTheCorpusGoOnAsOnThePeer(Peer peer) throws Exception {
        assumeTrue(SEEDS != null || !peer.playsOldExports(), "compiling the corpus on inkjs needs -Dinksaves.seeds");
        List<Job> jobs = new ArrayList<>();
        for (Path folder : Corpus.cases()) {
            boolean slow = SEEDS == null && TOO_SLOW.stream().anyMatch(Corpus.nameOf(folder)::contains);
            for (int seed = 0; !slow && seed < (SEEDS == null ? 1 : SEEDS); seed++) {
                if (Form.INK_JSON.existsFor(folder.resolve("story.ink"))) {
                    jobs.add(Job.of(folder, seed, MAX_STOPS));
                }
            }
        }
        check(peer, jobs, MIN_SHARE_COMPARED);
    }

    @Test
    void oldTagsInEveryPositionPlayAsOnThePeer() throws Exception {
        Job job = Job.of(Job.FOLDER.resolve("tags"), 1, 150);
        Trace trace = Peer.INKJS_ON_AN_OLD_EXPORT.record(List.of(job)).get(0);
        assertTrue(trace.json().contains("{\"#\":\"alone\"}"), trace.json());
        assertEquals("end", trace.events().get(trace.events().size() - 1));
        Story story = InkImporter.importText(trace.json()).program().start(0);
        assertEquals(trace.events(), trace.replay(story, 0, trace.events().size()));
    }

    private void check(Peer peer, List<Job> jobs, double minShareCompared) throws Exception {
        List<Trace> traces = peer.record(jobs);
        int saves = 0;
        for (int i = 0; i < jobs.size(); i++) {
            Job job = jobs.get(i);
            Trace trace = traces.get(i);
            saves += trace.stops().size();
            Map<String, Program> programs = new LinkedHashMap<>();
            for (Form form : trace.stops().isEmpty() ? new Form[0] : Form.values()) {
                if (form.existsFor(job.source())) {
                    programs.put(form.name(), form.load(job.source()));
                }
            }
            if (peer.playsOldExports() && !trace.stops().isEmpty()) {
                programs.put(
                        "the old export", InkImporter.importText(trace.json()).program());
            }
            programs.forEach((form, program) -> check(peer, job, trace, program, form));
        }
        System.out.printf("%s: %d saves, %d loads, %d compared with what followed%n", peer, saves, loads, compared);
        assertEquals("", String.join("\n", failures));
        assertTrue(loads > 0 && compared >= minShareCompared * loads, compared + " of " + loads + " were compared");
    }

    private void check(Peer peer, Job job, Trace trace, Program program, String form) {
        // Where a story that was never saved parts from the peer, the save is not the cause.
        List<String> straight =
                trace.replay(job.start(program, job.seed()), 0, trace.events().size());
        int agreed = straight.equals(trace.events()) ? straight.size() : straight.size() - 1;
        Story unsaved = job.start(program, job.seed());
        trace.replay(unsaved, 0, agreed);
        // Blade-ink has Java's random numbers, so its random state leads to other draws here.
        boolean comparable = peer != Peer.BLADE_INK || !keepsRandomState(program);
        for (Trace.Stop stop : trace.stops()) {
            try {
                assertTrue(stop.save().contains("\"inkSaveVersion\":" + peer.saveVersion));
                Story story = job.start(program, job.seed() + 1);
                assertEquals(new LoadReport(false, List.of()), story.load(stop.save()));
                loads++;
                if (comparable && stop.event() < agreed) {
                    assertEquals(
                            trace.events().subList(stop.event(), agreed), trace.replay(story, stop.event(), agreed));
                    assertEquals(variables(unsaved, peer), variables(story, peer));
                    compared++;
                }
            } catch (AssertionError | RuntimeException e) {
                failures.add(
                        "%s as %s, seed %d, event %d: %s".formatted(job.folder(), form, job.seed(), stop.event(), e));
                return;
            }
        }
    }

    private static boolean keepsRandomState(Program program) {
        Bytecode bytecode = ((LoadedProgram) program).bytecode();
        return IntStream.iterate(0, address -> address < bytecode.code().length, bytecode::next)
                .mapToObj(bytecode::opcodeAt)
                .anyMatch(opcode -> opcode == Opcode.RANDOM || opcode == Opcode.LIST_RANDOM);
    }

    /** The engine that wrote version 8 has 1 and 0 for true and false. */
    private static List<String> variables(Story story, Peer peer) {
        Map<Value, Value> asSaved =
                peer.saveVersion == 8 ? Map.of(Value.of(true), Value.of(1), Value.of(false), Value.of(0)) : Map.of();
        return story.program().variables().stream()
                .map(Program.Variable::name)
                .map(name -> name + " = " + asSaved.getOrDefault(story.get(name), story.get(name)))
                .toList();
    }
}
