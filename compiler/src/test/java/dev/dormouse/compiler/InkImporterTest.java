package dev.dormouse.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JSON that no corpus story has: old versions, odd shapes and bad files. Single quotes stand for double ones. */
class InkImporterTest {
    private static final String STAND_INS =
            "'SLEEP_FOR':[{'temp=':'s'},null],'STOP':[{'temp=':'k'},'ev','void','/ev','~ret',null],'NOW':['ev',0,'/ev','~ret',null]";

    private static String story(int version, String content, String knots) {
        return ("{'inkVersion':" + version + ",'root':[" + content + ",'done',{" + knots + "}],'listDefs':{}}")
                .replace('\'', '"');
    }

    private static List<String> lines(String json) {
        List<String> lines = new ArrayList<>();
        InkImporter.importText(json)
                .program()
                .start(0)
                .nextLines(line -> lines.add(line.text() + (line.tags().isEmpty() ? "" : line.tags())));
        return lines;
    }

    private static void assertRefused(String code, String words, String json) {
        Compilation compilation = InkImporter.importText(json);
        assertFalse(compilation.succeeded());
        Diagnostic error = compilation.diagnostics().get(0);
        assertEquals(code, error.code(), error.render());
        assertTrue(error.message().contains(words), error.render());
    }

    @ParameterizedTest
    @ValueSource(ints = {18, 19, 20, 21})
    void oldTagsWorkInEveryVersion(int version) {
        String json = story(version, "[{'#':'by me'},'^Hi ',{'#':'calm'},'\\n',null]", "");
        assertEquals(List.of("Hi[by me, calm]"), lines(json));
        assertEquals(List.of("by me"), InkImporter.importText(json).program().globalTags());
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 22})
    void otherVersionsAreRefused(int version) {
        assertRefused("E0903", "version " + version, story(version, "'^Hi'", ""));
    }

    @Test
    void byteOrderMarkIsSkipped(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.ink.json"), "\uFEFF" + story(21, "'^Grüße'", ""));
        assertEquals(
                "Grüße",
                InkImporter.importJson(file).program().start(0).nextLine().text());
    }

    @Test
    void valueLeftOnOnePathIsDropped() {
        String loop = "['ev',{'CNT?':'.^'},'du',3,'<','/ev',{'->':'.^','c':true},'out',{'#f':5,'#n':'again'}]";
        assertEquals(List.of("3"), lines(story(21, loop, "")));
    }

    @Test
    void loopMayKeepAValueOnTheStack() {
        String countdown = "'ev',3,'/ev','du','out','ev',1,'-','du','/ev',{'->':'3','c':true}";
        assertEquals(List.of("321"), lines(story(21, countdown, "")));
    }

    @Test
    void callsThroughVariablesGetTheirOwnArguments() {
        String knots =
                "'one':[{'temp=':'a'},'ev',{'VAR?':'a'},'_','/ev','~ret',null],'none':['ev',7,'/ev','~ret',null],"
                        + "'global decl':['ev',{'^->':'one'},{'VAR=':'f'},{'^->':'none'},{'VAR=':'g'},'/ev','end',null]";
        String sum = "'ev',2,{'f()':'f','var':true},{'f()':'g','var':true},'+','out','/ev'";
        assertEquals(List.of("5"), lines(story(21, sum, knots)));

        String swap = "'ev',{'VAR?':'f'},{'VAR?':'g'},{'VAR=':'f','re':true},{'VAR=':'g','re':true},'/ev',";
        assertRefused("E0905", "how many arguments", story(21, swap + sum, knots));
    }

    @Test
    void recursionCountsOneVisitAsInInk() {
        String down = "'f':[{'temp=':'n'},'ev',{'VAR?':'n'},'/ev',[{'->':'.^.b','c':true},"
                + "{'b':['ev',{'VAR?':'n'},1,'-',{'f()':'f'},'pop','/ev',{'->':'f.5'},null]}],'nop',{'#f':1}]";
        assertEquals(List.of("1"), lines(story(21, "'ev',3,{'f()':'f'},'pop',{'CNT?':'f'},'out','/ev'", down)));
    }

    @Test
    void callOfAStandInAsksForTheSource() {
        assertRefused("E0906", "`SLEEP_FOR`", story(21, "'ev',1,{'f()':'SLEEP_FOR'},'pop','/ev'", STAND_INS));
    }

    @Test
    void aLoneSleepThatDoesNothingIsAStandIn() {
        String sleep = "'SLEEP_FOR':[{'temp=':'s'},null]";
        assertRefused("E0906", "`SLEEP_FOR`", story(21, "'ev',1,{'f()':'SLEEP_FOR'},'pop','/ev'", sleep));
    }

    @Test
    void standInsThatAreNeverCalledDoNoHarm() {
        assertEquals(List.of("Hi"), lines(story(21, "'^Hi'", STAND_INS)));
    }

    @Test
    void storysOwnFunctionMayHaveTheNameOfABuiltIn() {
        assertEquals(
                List.of("0"), lines(story(21, "'ev',{'f()':'NOW'},'out','/ev'", "'NOW':['ev',0,'/ev','~ret',null]")));
    }

    @Test
    void ourTagsAskForTheSourceButOthersAreText() {
        assertRefused("E0906", "#@priority 2", story(21, "'#','^@priority 2','/#'", ""));
        assertRefused("E0906", "#@local", story(20, "{'#':'@local'}", ""));
        assertEquals(List.of("Hi[@locals]"), lines(story(21, "'^Hi','#','^@locals','/#'", "")));
    }

    @Test
    void brokenJsonIsNamedForWhatItIs() {
        String whole = story(21, "'^Hi'", "");
        assertRefused("E0901", "cut short", whole.substring(0, whole.length() - 5));
        assertRefused("E0901", "not valid JSON", "Once upon a time");
        assertRefused("E0901", "surrogate", story(21, "'^\\ud800'", ""));
        assertRefused("E0901", "empty", " \n");
        assertRefused("E0902", "an object with", "[]");
        assertRefused("E0902", "no `inkVersion`", "{}");
        assertRefused("E0902", "saved game", "{\"inkSaveVersion\":10}");
        assertRefused("E0902", "`jump`", story(21, "'jump'", ""));
        assertRefused("E0902", "32 bits", story(21, "4294967296", ""));
        assertRefused("E0904", "`nowhere`", story(21, "{'->':'nowhere'}", ""));
        assertRefused("E0905", "more values", story(21, "'ev',1,'+','/ev'", ""));
        assertRefused("E0905", "`/str`", story(21, "'/str'", ""));
    }

    @Test
    void containersThatRunInSequenceNestToAnyDepth() {
        assertEquals(List.of("Hi"), lines(story(21, "[".repeat(100_000) + "'^Hi'" + ",null]".repeat(100_000), "")));
    }

    @Test
    void namedOnlyContainersNestUpToALimit() {
        assertEquals(List.of("Hi"), lines(story(21, "'^Hi'", "'c-0':[{".repeat(500) + "}]".repeat(500))));
        assertRefused("E0901", "more than 500 deep", story(21, "'^Hi'", "'c-0':[{".repeat(501) + "}]".repeat(501)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "var storyContent = %s;",
                "\uFEFFvar storyContent = \uFEFF%s;\r\n",
                "\nconst story=%s",
                "export default %s;",
                "export const $story =\n%s\n;"
            })
    void aWebExportIsReadAsTheJsonInIt(String script) {
        assertEquals(List.of("Hi;"), lines(script.formatted(story(21, "'^Hi;'", ""))));
    }

    @Test
    void helpFitsTheCaseWhereExportingAgainWouldNotMendIt() {
        String deep = story(21, "'^Hi'", "'c-0':[{".repeat(501) + "}]".repeat(501));
        assertTrue(helpFor(deep).contains("knots of their own"));
        assertTrue(helpFor("{\"inkSaveVersion\":10}").contains(":load"));
        assertTrue(helpFor("{\"flows\":{},\"inkSaveVersion\":10}").contains(":load"));
        assertTrue(helpFor(story(22, "'^Hi'", "")).contains("ink 1.2"));
    }

    @Test
    void anErrorPointsAtTheStartOfItsValue() {
        for (String bad : List.of("'jump'", "{'->':'nowhere'}", "4294967296")) {
            String json = story(21, "'^Hi', " + bad, "");
            int column = InkImporter.importText(json).diagnostics().get(0).column();
            assertEquals(json.indexOf(bad.replace('\'', '"')) + 1, column, bad);
        }
    }

    private static String helpFor(String json) {
        return InkImporter.importText(json).diagnostics().get(0).help();
    }

    @Test
    void otherScriptsAreRefused() {
        String json = story(21, "'^Hi'", "");
        assertRefused("E0901", "not valid JSON", "(function() { play(" + json + "); })();");
        assertRefused("E0901", "not valid JSON", "var storyContent = " + json + "; play(storyContent);");
        assertRefused("E0901", "cut short", "var storyContent = " + json.substring(0, 30));
    }

    @Test
    void pathsCannotOutgrowTheFile() {
        String labels =
                IntStream.range(0, 2000).mapToObj(i -> "[{'#n':'l" + i + "'}],").collect(Collectors.joining());
        assertRefused("E0905", "too long", story(21, "'nop'", "'" + "k".repeat(40_000) + "':[" + labels + "null]"));
    }

    @Test
    void visitsCannotOutgrowTheFile() {
        String diverts = "{'->':'.^'},".repeat(2000);
        assertRefused(
                "E0905",
                "nested too deeply",
                story(21, "[".repeat(900) + diverts + "{'#f':5}]" + ",{'#f':5}]".repeat(899), ""));
    }

    @Test
    void fullHeapIsAnError() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java,
                        "-Xmx32m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        InSmallHeap.class.getName())
                .redirectErrorStream(true)
                .start();
        assertEquals("E0005", new String(child.getInputStream().readAllBytes(), UTF_8));
        assertEquals(0, child.waitFor());
    }

    static final class InSmallHeap {
        public static void main(String[] arguments) {
            String json = story(21, "'ev'," + "1,".repeat(1_000_000) + "'/ev'", "");
            System.out.print(InkImporter.importText(json).diagnostics().get(0).code());
        }
    }

    @Test
    void sizeHasALimit() throws IOException {
        String json = story(21, "'^Hi'", "");
        SourceResolver files = SourceResolver.of(Map.of("a.json", json));
        assertTrue(InkImporter.importJson("a.json", files, new SourceLimits(json.length(), 0, 0))
                .succeeded());
        assertFalse(InkImporter.importJson("a.json", files, new SourceLimits(json.length() - 1, 0, 0))
                .succeeded());
    }
}
