package dev.dormouse.compiler.internal.rows;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.InkImporter;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ink's JSON can do things with a reference that source cannot. One that cannot be followed counts as written. */
class ImportedReferenceTest {
    /** {@code set} assigns its last parameter, {@code get} only reads, and the variable {@code f} holds {@code get}. */
    private static final String STORY = """
            {'inkVersion':21,'root':[['ev',%s,'/ev','done',null],'done',{
              'get':[{'temp=':'m'},'ev',{'VAR?':'m'},'/ev','~ret',null],
              'set':[{'temp=':'n'},'ev',1,'/ev',{'temp=':'n','re':true},'ev',0,'/ev','~ret',null],
              'global decl':['ev',0,{'VAR=':'a'},0,{'VAR=':'b'},{'^->':'get'},{'VAR=':'f'},'/ev','end',null]
            }],'listDefs':{}}
            """;

    /** {@code A} and {@code B} push references to those globals. */
    @ParameterizedTest
    @CsvSource(delimiter = '$', quoteCharacter = '"', textBlock = """
            a   $ A,{'f()':'set'},'pop',B,{'f()':'get'},'pop'
            a   $ A,'/ev',{'temp=':'t'},'ev',B,'/ev',{'temp=':'u'},'ev',1,'/ev',{'temp=':'t','re':true},'ev'
            a   $ A,'/ev',{'temp=':'t'},'ev',1,'/ev',{'temp=':'t','re':true},'ev',B,{'x()':'show','exArgs':1},'pop'
            b   $ A,B,{'x()':'set','exArgs':2},'pop'
            b   $ B,{'f()':'f','var':true},'pop',A,{'f()':'get'},'pop'
            b   $ B,'du',{'f()':'get'},'pop',{'f()':'get'},'pop',A,{'f()':'get'},'pop'
            """)
    void whichGlobalsCanBeWritten(String written, String code) {
        String json = STORY.formatted(code.replaceAll("\\bA\\b(?!')", "{'^var':'a','ci':-1}")
                        .replaceAll("\\bB\\b(?!')", "{'^var':'b','ci':-1}"))
                .replace('\'', '"');
        Bytecode bytecode = ((LoadedProgram) InkImporter.importText(json).program()).bytecode();
        RowInference inference = RowInference.of(bytecode);
        assertEquals(
                written,
                IntStream.range(0, bytecode.globals().size())
                        .filter(cell -> inference.writersOf(cell).length > 0)
                        .mapToObj(cell -> bytecode.globals().get(cell).name())
                        .collect(Collectors.joining(" ")));
    }
}
