package dev.dormouse.stories.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Writes measurements for people, to three significant digits. */
final class NumberFormats {
    private NumberFormats() {}

    static String number(double value) {
        return new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT))
                .format(BigDecimal.valueOf(value).round(new MathContext(3)));
    }

    static String time(double nanos) {
        if (nanos < 1e6) {
            return nanos < 1e3 ? number(nanos) + " ns" : number(nanos / 1e3) + " µs";
        }
        return nanos < 1e9 ? number(nanos / 1e6) + " ms" : number(nanos / 1e9) + " s";
    }

    static String bytes(double bytes) {
        return number((double) Math.round(bytes)) + " B";
    }

    static String ratio(double ratio) {
        return number(ratio) + " ×";
    }
}
