package org.pigisland.core.present.play;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Numbers;
import org.pigisland.core.text.TimeWords;

/** One of the figures above the island. {@code help} is empty where the caption says enough. */
public record HudFigure(String id, String caption, String value, boolean alarm, String help) {
    private static final int HURRY_SECONDS = 10;

    /**
     * All figures of an island.
     *
     * @param score null for a round with none. With one, the clock also shows how long the round lasts.
     * @param warns whether health turns red close to the point of no return, which a class may be asked to guess
     */
    public static List<HudFigure> of(Snapshot now, @Nullable Integer score, boolean warns, Messages texts) {
        Vitals vitals = now.vitals();
        double length = now.parameters().get(Parameter.ROUND_SECONDS);
        TimeWords words = TimeWords.of(now.parameters());
        boolean years = words.years().counted();
        // The caption says that it is a year.
        String time = years
                ? Long.toString(Numbers.whole(words.at(vitals.seconds())))
                : score == null
                        ? texts.get("format.seconds", (int) vitals.seconds())
                        : texts.get("format.secondOf", vitals.seconds(), length);
        // An expedition's islands begin with failing rain, so there only the health that loses one is a warning.
        boolean low = now.parameters().scoresHealing()
                ? vitals.health() < now.parameters().get(Parameter.LOST_BELOW)
                : 1 - vitals.health() > now.parameters().get(Parameter.RAIN_FAILS_AT);
        List<HudFigure> figures = new ArrayList<>(List.of(
                new HudFigure(
                        "time",
                        texts.get(years ? "chart.yearAxis" : "hud.time"),
                        time,
                        score != null && length - vitals.seconds() <= HURRY_SECONDS,
                        ""),
                new HudFigure(
                        "pigs",
                        texts.get(now.mode().hasHouseholds() ? "page.allPigs" : "hud.pigs"),
                        texts.number(vitals.pigs()),
                        false,
                        ""),
                new HudFigure(
                        "health",
                        texts.get("measure.health"),
                        texts.percent(vitals.health()),
                        warns && low,
                        texts.get("help.health"))));
        Parameters rules = now.parameters();
        boolean dogs = rules.on(Parameter.START_DOGS) || vitals.dogs() > 0;
        boolean harvest = rules.harvests() || vitals.harvested() > 0;
        if (dogs) {
            figures.add(2, new HudFigure("dogs", texts.get("measure.dogs"), texts.number(vitals.dogs()), false, ""));
        }
        if (harvest) {
            figures.add(new HudFigure(
                    "harvested", texts.get("hud.harvested"), texts.number(vitals.harvested()), false, ""));
        }
        if (rules.showsHappiness()) {
            figures.add(new HudFigure(
                    "happiness",
                    texts.get("measure.happiness"),
                    texts.percent(vitals.happiness()),
                    false,
                    texts.get("help.happiness")));
        }
        if (score != null) {
            figures.add(1, new HudFigure("score", texts.get("hud.score"), texts.number(score), false, ""));
        }
        return figures;
    }

    /** In the heirs' time the figures are those of their island, and the clock counts on from the bell. */
    static List<HudFigure> of(Frame frame, @Nullable Integer score, boolean warns, Messages texts) {
        List<HudFigure> figures = of(frame.picture(), score, warns, texts);
        if (frame.heirs() != null) {
            figures.set(
                    0,
                    new HudFigure(
                            "time",
                            texts.get("hud.time"),
                            "+"
                                    + texts.get("format.seconds", (int)
                                            frame.heirs().vitals().seconds()),
                            false,
                            ""));
        }
        return figures;
    }
}
