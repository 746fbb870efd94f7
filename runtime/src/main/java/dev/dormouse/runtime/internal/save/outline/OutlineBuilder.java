package dev.dormouse.runtime.internal.save.outline;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.vm.Executable;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out the {@link KnotOutline} of one knot, in one pass over its code. */
final class OutlineBuilder {
    private final Executable program;
    private final Bytecode bytecode;
    private final int[] code;
    private final TextExtractor extractor;
    private final String knot;
    private final StableHash ofCode = new StableHash();
    private final List<KnotOutline.Site> resumePoints = new ArrayList<>();

    /** By counter, what the pass has found of each choice and sequence. Their parents are filled in afterwards. */
    private final Map<Integer, KnotOutline.Site> found = new HashMap<>();

    private final Deque<WordSketch> aroundStrings = new ArrayDeque<>();
    private WordSketch line = new WordSketch();
    private WordSketch choiceText = new WordSketch();
    private int section;
    private int preceding;
    private boolean joined;

    OutlineBuilder(Executable program, String knot) {
        this.program = program;
        this.knot = knot;
        bytecode = program.bytecode();
        code = bytecode.code();
        extractor = new TextExtractor(program);
    }

    KnotOutline outline(IntList scopes, IntList counters) {
        List<KnotOutline.Site> sites = new ArrayList<>();
        Map<Integer, Integer> sectionsByScope = new HashMap<>();
        for (section = 0; section < scopes.size(); section++) {
            Scope scope = bytecode.scopes().get(scopes.getInt(section));
            sectionsByScope.put(scopes.getInt(section), section);
            sites.add(named(Anchor.Kind.SECTION, scope.path(), scope.start()));
            scan(scope.start(), bytecode.endOfScope(scopes.getInt(section)));
        }
        Map<Integer, Integer> anchorsByCounter = new HashMap<>();
        for (int index : counters.toIntArray()) {
            Counter counter = bytecode.counters().get(index);
            int around = sectionsByScope.getOrDefault(program.scopeAt(counter.address()), 0);
            KnotOutline.Site ofSection = sites.get(around);
            if (counter.kind() == Counter.Kind.SECTION && ofSection.counter() == NONE) {
                anchorsByCounter.put(index, around);
                sites.set(around, new KnotOutline.Site(ofSection.anchor(), ofSection.address(), index));
            } else {
                sites.add(counted(index, anchorsByCounter.getOrDefault(counter.parent(), around)));
                anchorsByCounter.put(index, sites.size() - 1);
            }
        }
        sites.addAll(resumePoints);
        return new KnotOutline(knot, sites, ofCode);
    }

    private KnotOutline.Site counted(int index, int parent) {
        Counter counter = bytecode.counters().get(index);
        KnotOutline.Site site = found.get(index);
        if (site == null) {
            site = named(Anchor.Kind.GATHER, counter.path(), counter.address());
        }
        Anchor anchor = site.anchor();
        return new KnotOutline.Site(
                new Anchor(
                        anchor.kind(),
                        withinKnot(counter.path()),
                        parent,
                        anchor.wording(),
                        anchor.words(),
                        anchor.following(),
                        anchor.preceding(),
                        anchor.logic(),
                        false),
                site.address(),
                index);
    }

    private KnotOutline.Site named(Anchor.Kind kind, String path, int address) {
        String name = withinKnot(path);
        WordSketch own = new WordSketch().addText(TextExtractor.lastName(name));
        long following = extractor.following(address, new WordSketch());
        return new KnotOutline.Site(
                new Anchor(kind, name, 0, own.hash(), own.sketch(), following, 0, 0, false), address, NONE);
    }

    /** Names such as {@code c-0} or {@code 3} in ink's JSON are positional, so they are treated as no name. */
    private String withinKnot(String path) {
        String last = TextExtractor.lastName(path);
        if (path.equals(knot) || last.contains("-") || isNumber(last)) {
            return "";
        }
        return path.startsWith(knot + ".") ? path.substring(knot.length() + 1) : path;
    }

    private static boolean isNumber(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!Character.isDigit(name.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private void scan(int start, int end) {
        aroundStrings.clear();
        line = new WordSketch();
        preceding = 0;
        joined = false;
        for (int address = start; address < end; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            ofCode.add(code[address]);
            scan(opcode, address);
            joined &= opcode.fallsThrough();
        }
    }

    private void scan(Opcode opcode, int address) {
        int next = bytecode.next(address);
        switch (opcode) {
            case BEGIN_STRING -> {
                aroundStrings.push(line);
                line = new WordSketch();
            }
            case END_STRING -> endString();
            case END_CHOICE_TEXT -> choiceText = endString();
            case NEWLINE -> endLine(next);
            case TEXT -> {
                extractor.addWordsAt(address, line);
                if (bytecode.strings().get(code[address + 1]).contains("\n")) {
                    endLine(next);
                }
            }
            case PRINT -> line.addWord("{}");
            case CHOICE -> choice(address);
            case ADVANCE -> sequence(address);
            case SLEEP -> {
                SleepSite sleep = bytecode.sleeps().get(code[address + 1]);
                addResumePoint(Anchor.Kind.SLEEP, extractor.condition(sleep.condition()), address);
            }
            case INTERRUPT_WHEN, DIVERT_WHEN ->
                addResumePoint(
                        Anchor.Kind.INTERRUPT, extractor.condition(program.conditionOfInterrupt(address)), address);
            case CALL, CALL_VALUE, CALL_EXTERNAL -> addResumePoint(Anchor.Kind.CALL, target(address), next);
            case TUNNEL, TUNNEL_TO_VALUE -> addResumePoint(Anchor.Kind.TUNNEL, target(address), next);
            case FORK -> thread(next, code[address + 1]);
            default -> {}
        }
    }

    private WordSketch endString() {
        WordSketch inside = line;
        line = aroundStrings.isEmpty() ? new WordSketch() : aroundStrings.pop();
        return inside;
    }

    private void endLine(int next) {
        addResumePoint(Anchor.Kind.LINE, line, next);
        preceding = line.size() == 0 ? preceding : AnchorCodec.shorten(line.hash());
        line = new WordSketch();
    }

    private WordSketch target(int address) {
        return new WordSketch().addWord(extractor.nameAt(address));
    }

    private void thread(int start, int resume) {
        int divert = start;
        while (bytecode.opcodeAt(divert) == Opcode.VISIT) {
            divert = bytecode.next(divert);
        }
        addResumePoint(Anchor.Kind.THREAD, target(divert), resume);
    }

    private void addResumePoint(Anchor.Kind kind, WordSketch own, int address) {
        resumePoints.add(site(kind, own, extractor.following(address, new WordSketch()), 0, address));
        joined = true;
    }

    private void choice(int address) {
        ChoiceSite site = bytecode.choices().get(code[address + 1]);
        WordSketch own = site.text() == ChoiceSite.COMPUTED_TEXT
                ? choiceText
                : new WordSketch().addText(extractor.plainText(site));
        long following = extractor.reply(site, own);
        found.putIfAbsent(site.counter(), site(Anchor.Kind.CHOICE, own, following, extractor.logic(site), address));
    }

    private void sequence(int address) {
        WordSketch own = new WordSketch();
        long following = extractor.following(extractor.addElements(address, own), new WordSketch());
        found.putIfAbsent(code[address + 1], site(Anchor.Kind.SEQUENCE, own, following, 0, address));
    }

    private KnotOutline.Site site(Anchor.Kind kind, WordSketch own, long following, int logic, int address) {
        Anchor anchor = new Anchor(
                kind, "", section, own.hash(), own.sketch(), following, preceding, AnchorCodec.shorten(logic), joined);
        return new KnotOutline.Site(anchor, address, NONE);
    }
}
