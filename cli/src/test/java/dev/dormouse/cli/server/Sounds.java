package dev.dormouse.cli.server;

import dev.dormouse.cli.server.Browser.Page;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes sound files, and tells what a page is playing. */
public final class Sounds {
    /** Run this first. The page's players are not in its document, so they are caught as they start. */
    public static final String SPY = """
        window.players = new Set();
        const play = HTMLMediaElement.prototype.play;
        HTMLMediaElement.prototype.play = function () {
          players.add(this);
          this.file = this.src.split("/").at(-1);
          this.onseeked = () => { this.repeated = true; };
          return play.call(this);
        };""";

    private static final int SAMPLES_PER_SECOND = 8000;

    private Sounds() {}

    /** Writes a quarter of a second of WAV. */
    public static void write(Path file) throws IOException {
        int samples = SAMPLES_PER_SECOND / 4;
        ByteBuffer wav = ByteBuffer.allocate(44 + samples).order(ByteOrder.LITTLE_ENDIAN);
        wav.put(ascii("RIFF")).putInt(36 + samples).put(ascii("WAVEfmt ")).putInt(16);
        wav.putShort((short) 1).putShort((short) 1).putInt(SAMPLES_PER_SECOND).putInt(SAMPLES_PER_SECOND);
        wav.putShort((short) 1).putShort((short) 8).put(ascii("data")).putInt(samples);
        Files.write(file, wav.array());
    }

    public static void await(Page page, String wanted) {
        String script = """
            return [...players].map((each) => {
              const state = each.ended && !each.loop ? "ended" : each.paused ? "paused" : each.repeated ? "repeats" : "plays";
              return `${each.file} ${each.error?.message ?? state}${each.muted ? " muted" : ""}`;
            }).join(", ");""";
        Await.until(
                () -> wanted.equals(page.run(script)), () -> page.run(script).toString());
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
