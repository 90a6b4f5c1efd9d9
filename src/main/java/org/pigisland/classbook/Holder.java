package org.pigisland.classbook;

import java.util.ArrayList;
import java.util.List;
import org.pigisland.text.Text;

/**
 * Who played a household, or an island of a race.
 *
 * @param pupil an id, or {@link #COMPUTER}
 * @param secondsAway how long a caretaker stood in
 * @param secondsLate how long the computer had played it when the pupil took over
 */
public record Holder(int pupil, double secondsAway, double secondsLate) {
    public static final int COMPUTER = 0;

    /** A reload is not worth a word. */
    private static final double WORTH_TELLING = 3;

    /** What the results say about the time that the pupil did not play. */
    public List<Text> absences() {
        List<Text> lines = new ArrayList<>();
        if (secondsLate >= WORTH_TELLING) {
            lines.add(Text.of("result.late", secondsLate));
        }
        if (secondsAway >= WORTH_TELLING) {
            lines.add(Text.of("result.away", secondsAway));
        }
        return lines;
    }
}
