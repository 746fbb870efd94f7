package dev.dormouse.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.cli.Main;
import dev.dormouse.cli.console.Console;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code dormouse lsp} in this process, for a folder of files. */
abstract class ServerFixture {
    @TempDir
    Path folder;

    TestEditor editor;

    private Pipe toServer;
    private Pipe toEditor;
    private FutureTask<Integer> status;

    void start(InitializeParams params) throws Exception {
        toServer = Pipe.open();
        toEditor = Pipe.open();
        Console console = Console.of(
                Channels.newInputStream(toServer.source()), Channels.newOutputStream(toEditor.sink()), System.err);
        status = new FutureTask<>(() -> Main.run(console, "lsp", "--stdio"));
        new Thread(status, "server").start();
        editor = new TestEditor(
                folder, Channels.newInputStream(toEditor.source()), Channels.newOutputStream(toServer.sink()), params);
    }

    /** Starts the server if need be, and opens a file that is on disk. */
    void open(String file) throws Exception {
        if (editor == null) {
            start(TestEditor.plain());
        }
        editor.open(file);
    }

    void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    /** Every diagnostic on show, once the server has dealt with all that it was sent. */
    List<String> problems() throws Exception {
        TestEditor.await(editor.server.getWorkspaceService().symbol(new WorkspaceSymbolParams("")));
        List<String> problems = new ArrayList<>();
        new TreeMap<>(editor.diagnostics)
                .forEach((uri, all) -> all.forEach(
                        one -> problems.add(one.getCode().getLeft() + " " + editor.quote(uri, one.getRange()))));
        return problems;
    }

    static ResponseError refusal(Future<?> answer) {
        return ((ResponseErrorException) assertThrows(ExecutionException.class, () -> TestEditor.await(answer))
                        .getCause())
                .getResponseError();
    }

    @AfterEach
    void stop() throws Exception {
        TestEditor.await(editor.server.shutdown());
        editor.server.exit();
        assertEquals(0, TestEditor.await(status));
        toServer.sink().close();
        toEditor.sink().close();
        assertEquals(List.of(), editor.messages);
    }
}
