package org.pigisland.core.page;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.message.Screen;
import org.pigisland.core.page.sheet.Button;
import org.pigisland.core.page.sheet.Header;
import org.pigisland.core.page.sheet.Sheet;
import org.pigisland.core.present.play.RoundState;

/**
 * All that a page shows: a sheet, or else a screen.
 *
 * @param screen one that a class's host has worded, or that of a round
 * @param seat the pupil's name and table, or empty
 * @param round null outside a round, and until its first frame has come
 * @param pause only for a round on the device itself: the button that pauses it, or those of a pause for orders
 * @param turningPoints of the run under way, for a screen reader
 * @param kept the results that the device has kept, where the host cannot be reached
 * @param offline says that the page is calling the host, or is empty
 * @param code of the class, once the host has accepted it
 */
public record PageState(
        @Nullable Header header,
        @Nullable Sheet sheet,
        @Nullable Screen screen,
        String seat,
        @Nullable RoundState round,
        List<Button> pause,
        List<String> turningPoints,
        Screen.@Nullable Results kept,
        String toast,
        String offline,
        String code) {
    public static PageState of(Sheet sheet) {
        return of(sheet, List.of());
    }

    public static PageState of(Sheet sheet, List<String> turningPoints) {
        return new PageState(null, sheet, null, "", null, List.of(), turningPoints, null, "", "", "");
    }

    public PageState under(Header bar) {
        return new PageState(bar, sheet, screen, seat, round, pause, turningPoints, kept, toast, offline, code);
    }

    /** With what a class's page says of its connection. */
    public PageState inClass(String newToast, String newCode) {
        return new PageState(
                header, sheet, screen, seat, round, pause, turningPoints, kept, newToast, offline, newCode);
    }
}
