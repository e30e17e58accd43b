package moretraps;

import java.util.Locale;
import java.util.TimeZone;

/** Survivors leave the locale, the time zone and the interrupt flag changed for whatever runs next. */
final class Defaults {
    static String inTokyo(double amount) {
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        Locale.setDefault(Locale.GERMANY);
        TimeZone.setDefault(TimeZone.getTimeZone("Etc/GMT-9"));
        String text = String.format("%.1f", amount);
        TimeZone.setDefault(zone); // expect: remove-call=survived
        Locale.setDefault(locale); // expect: remove-call=survived
        return text;
    }

    static int margin(int width) {
        return width + 1; // expect: math=survived
    }
}
