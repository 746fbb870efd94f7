package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.cli.play.PlayerCommand;
import dev.dormouse.cli.play.Session;
import dev.dormouse.cli.text.SafeText;
import java.io.File;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Completes commands, and the names and files that follow them. */
final class Completions implements Completer {
    /** A copy, since the keyboard's thread may not ask the session. */
    private volatile Map<PlayerCommand, List<String>> namesByCommand = Map.of();

    void refresh(Session session) {
        Map<PlayerCommand, List<String>> names = new EnumMap<>(PlayerCommand.class);
        for (PlayerCommand command : CommandInterpreter.commands(session)) {
            names.put(command, session.names(command));
        }
        namesByCommand = names;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        namesByCommand.forEach((command, names) -> {
            if (line.wordIndex() == 0) {
                candidates.add(
                        new Candidate(command.word(), command.word(), null, command.summary(), null, null, true));
            } else if (line.wordIndex() == 1 && line.words().get(0).equals(command.word())) {
                names.forEach(name -> offer(name, true, candidates));
                if (command.takesFile()) {
                    offerFiles(line.word(), candidates);
                }
            }
        });
    }

    private static void offerFiles(String typed, List<Candidate> candidates) {
        String folder = typed.substring(0, Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(File.separatorChar)) + 1);
        File[] files = new File(folder.isEmpty() ? "." : folder).listFiles();
        for (File file : files == null ? new File[0] : files) {
            if (!file.isHidden()) {
                offer(folder + file.getName() + (file.isDirectory() ? "/" : ""), !file.isDirectory(), candidates);
            }
        }
    }

    private static void offer(String word, boolean whole, List<Candidate> candidates) {
        if (SafeText.of(word).equals(word)) {
            candidates.add(new Candidate(word, word, null, null, null, null, whole));
        }
    }
}
