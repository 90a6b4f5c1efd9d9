package org.pigisland.core.chart;

import java.util.List;
import org.pigisland.core.analysis.Fate;
import org.pigisland.core.art.HouseholdArt;
import org.pigisland.core.model.Weather;
import org.pigisland.core.round.Measure;

/**
 * The colours and dashes of all charts. Lines on one chart differ in their dashes too, for colour-blind readers and for
 * printers with no colour.
 *
 * @param name the style class of what is drawn in it
 * @param colour {@code #rrggbb} or {@code #rrggbbaa}
 * @param width in em, as the dashes are; for an area, that of its sample in a legend
 */
public record ChartStyle(String name, String colour, double width, List<Double> dashes) {
    private static final double LINE = 0.26;
    private static final double AREA = 0.9;

    public static final ChartStyle HEALTH = of("health", "#1d7a3e", LINE);
    public static final ChartStyle SCORE = of("score", "#1769c9", LINE);
    public static final ChartStyle IDEAL = of("ideal", "#0e6f86", 0.13, 0.3, 0.4);
    public static final ChartStyle LOST = of("lost", "#b3201a", 0.13, 0.3, 0.4);
    public static final ChartStyle ORDER = of("order", "#b9830d", 0.24);

    /** The pigs above the herd order. */
    public static final ChartStyle SURPLUS = of("surplus", "#e0301ea0", AREA);

    public static final ChartStyle CAREFUL = of("careful", "#1d7a3e", 0.16);
    /** A turning point, such as the point of no return. */
    public static final ChartStyle MARKER = of("marker", "#b3201a", LINE);

    public static final ChartStyle CURSOR = of("cursor", "#33261f", 0.14);
    public static final ChartStyle MARK = of("mark", "#a8895a", 0.1);
    public static final ChartStyle GRID = of("grid", "#e8dcc0", 0.08);
    public static final ChartStyle FORECAST = of("band", "#1d7a3e55", AREA);
    public static final ChartStyle HEIRS = of("heirs", "#dcebf5", AREA);
    public static final ChartStyle TAPS = of("taps", "#a3309b", 0.7);
    /** Real counts. The dashes make its sample in a legend two dots. */
    public static final ChartStyle COUNTS = of("counts", "#26323c", 0.7, 0.01, 1.3);

    /** The herd as it would grow by the same number each second. */
    public static final ChartStyle STRAIGHT_LINE = of("straight", "#66533f", 0.18, 0.45, 0.45);

    /** The dogs' usual brown would be too like the line of a lesson's second step. */
    public static final ChartStyle LESSON_DOGS = of("dogs", "#33261f", 0.2, 0.5, 0.4);

    /** The one line among many that the user picked. */
    public static final ChartStyle CHOSEN = of("chosen", "#1769c9", 0.34);
    /** An earlier run, underneath the present one. */
    public static final ChartStyle GHOST = of("ghost", "#70757e", 0.22);

    /** The same round without its scenario events, beside the lines of the real one. */
    public static final ChartStyle WITHOUT_EVENTS = of("without", "#70757e", 0.17, 0.01, 0.35);

    private static final List<String> STEP_COLOURS =
            List.of("#1769c9", "#c4500a", "#8e35b5", "#1d7a3e", "#c23b62", "#26323c");
    private static final List<String> ROUND_COLOURS = List.of("#e9b44c", "#4fb3bf", "#27548a");
    private static final List<List<Double>> HOUSEHOLD_DASHES = List.of(
            List.of(),
            List.of(0.45, 0.4),
            List.of(0.01, 0.35),
            List.of(0.6, 0.35, 0.01, 0.35),
            List.of(0.2, 0.5),
            List.of(0.95, 0.4));

    public static ChartStyle of(Measure measure) {
        return switch (measure) {
            case HEALTH -> HEALTH;
            case HAPPINESS -> of(measure.key(), "#a3309b", LINE, 0.5, 0.55);
            case FOOD_HAPPINESS -> of(measure.key(), "#b8410f", LINE, 0.01, 0.5);
            case ENVIRONMENT_HAPPINESS -> of(measure.key(), "#6b7500", LINE, 0.9, 0.5, 0.01, 0.5);
            case RAIN -> of(measure.key(), "#1769c9", LINE, 1.1, 0.55);
            case HUNGER -> of(measure.key(), "#b3201a", LINE, 0.2, 0.45, 0.2, 0.9);
            case CLUMPING -> of(measure.key(), "#33261f", LINE, 0.01, 0.45, 0.01, 0.45, 0.6, 0.45);
            case HERD -> of(measure.key(), "#c23b62", LINE);
            case DOGS -> of(measure.key(), "#7a4a12", LINE, 0.7, 0.45);
        };
    }

    /** An earlier run's line keeps the measure's dashes, in grey. */
    public static ChartStyle ghostOf(Measure measure) {
        return measure == Measure.HEALTH ? GHOST : new ChartStyle("ghost", "#8a8f98", 0.15, of(measure).dashes);
    }

    public static ChartStyle of(Fate fate) {
        String name = "fate-" + fate.key();
        return switch (fate) {
            case LASTED -> of(name, "#1d7a3e", 0.15);
            case STRAINED -> of(name, "#b35a00", 0.15, 0.01, 0.3);
            case TIPPED, COLLAPSED -> of(name, "#b3201a", 0.15, 0.45, 0.35);
        };
    }

    /** The shade of a scenario event that lasts. */
    public static ChartStyle of(Weather.Kind kind) {
        return of(
                "event-" + kind.key(),
                kind == Weather.Kind.DROUGHT ? "#ffb45466" : kind == Weather.Kind.RAIN ? "#1769c930" : "#8a93a848",
                AREA);
    }

    public static ChartStyle household(int place) {
        return new ChartStyle("household-" + place, HouseholdArt.COLOURS.get(place), 0.18, HOUSEHOLD_DASHES.get(place));
    }

    /** The runs of a lesson's step, counted from 0. Their tags tell them apart. */
    public static ChartStyle lessonStep(int step) {
        return of("step", STEP_COLOURS.get(step % STEP_COLOURS.size()), 0.18);
    }

    /** The bars of a class's round, counted from 1. */
    public static ChartStyle classRound(int round) {
        return of("round-" + round, ROUND_COLOURS.get(round - 1), AREA);
    }

    private static ChartStyle of(String name, String colour, double width, Double... dashes) {
        return new ChartStyle(name, colour, width, List.of(dashes));
    }

    public ChartStyle withWidth(double em) {
        return new ChartStyle(name, colour, em, dashes);
    }

    /** For dozens of lines on a screen, where dashes would only flicker. */
    public ChartStyle solid() {
        return new ChartStyle(name, colour, width, List.of());
    }

    public ChartStyle pale() {
        return new ChartStyle(name, colour.substring(0, 7) + "70", width, dashes);
    }

    /** The area around a line of this style. */
    public ChartStyle band() {
        return of("band", colour.substring(0, 7) + "33", AREA);
    }
}
