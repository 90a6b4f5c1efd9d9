package org.pigisland.core.page.sheet;

import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Icon;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.chart.ChartWords;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.present.expedition.ExpeditionState;
import org.pigisland.core.present.lesson.LessonChart;
import org.pigisland.core.present.play.HudFigure;
import org.pigisland.core.present.play.IslandNews;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.present.result.ResultSheet;
import org.pigisland.core.text.Messages;

/** One thing on a {@link Sheet}. An empty text is not shown. */
public sealed interface Part {
    /** What kind of text it is. */
    enum Tone implements Keyed {
        PLAIN,
        SOFT,
        HEADING,
        QUESTION,
        TIP,
        GOOD,
        ALARM
    }

    record Paragraph(String text, Tone tone) implements Part {}

    /** What the pupil has said, under a label. {@code mark} is a tick, a cross or none. */
    record Said(String label, String words, Icon mark) implements Part {}

    /** Sentences, each beside its picture. */
    record Steps(List<Poster.Step> steps) implements Part {}

    /** With a {@code label} they are answers to it, one below the other. */
    record Buttons(String label, List<Button> buttons) implements Part {}

    /** {@code onInput} hears each letter. In a field of one line, Enter presses the sheet's main button. */
    record Field(String id, String label, String text, int lines, int longest, Input onInput) implements Part {}

    /** {@code onNotch} gets a number up to {@link SliderScale#NOTCHES}; the arrow keys press the two buttons. */
    record Slider(String id, String label, String value, double notch, Input onNotch, Button less, Button more)
            implements Part {
        /** {@code onStep} gets -1 or 1, perhaps several times before the sheet is shown again. */
        public static Slider of(
                String id,
                String label,
                String value,
                double notch,
                DoubleConsumer onNotch,
                IntConsumer onStep,
                Messages texts) {
            return new Slider(
                    id,
                    label,
                    value,
                    notch,
                    typed -> onNotch.accept(Double.parseDouble(typed)),
                    Button.of(id + "-less", "−", () -> onStep.accept(-1)).spokenAs(texts.get("page.less", label)),
                    Button.of(id + "-more", "+", () -> onStep.accept(1)).spokenAs(texts.get("page.more", label)));
        }
    }

    /** {@code onOpen} gets the text of the file that the pupil has chosen. */
    record FileButton(String id, String words, Input onOpen) implements Part {}

    /** The island of the frame that the device was last given. {@code tools} can be aimed at it. */
    record IslandPicture(List<HudFigure> figures, IslandNews news, List<Button> tools) implements Part {
        public static IslandPicture of(Snapshot now, List<Button> tools, Messages texts) {
            return new IslandPicture(HudFigure.of(now, null, false, texts), IslandNews.of(now, texts), tools);
        }

        /** An island as it begins, only to be looked at.  */
        public static IslandPicture backdrop(Snapshot start, Messages texts) {
            return new IslandPicture(
                    List.of(), new IslandNews(IslandNews.of(start, texts).description(), List.of()), List.of());
        }
    }

    /** A chart. Its {@code sentence} tells a screen reader what it shows, and its {@code source} stands below it. */
    record Plot(String title, String sentence, Chart chart, String source) implements Part {
        public static Plot overTime(String title, Chart chart, Messages texts) {
            return new Plot(title, ChartWords.of(chart, texts), chart, "");
        }

        public static Plot of(LessonChart shown, Messages texts) {
            return new Plot(shown.title(), ChartWords.of(shown.chart(), texts), shown.chart(), shown.source());
        }

        public static List<Plot> of(RoundChart charts, Messages texts) {
            return Stream.of(charts.upper(), charts.lower())
                    .filter(Objects::nonNull)
                    .map(chart -> overTime("", chart, texts))
                    .toList();
        }
    }

    record Table(String caption, List<String> headings, List<Row> rows) implements Part {}

    /** One line of a table, with the buttons at its end. */
    record Row(List<String> cells, List<Button> buttons) {}

    record Bars(String caption, List<BarRow> bars) implements Part {}

    /** {@code share} runs from 0 to 1. */
    record BarRow(String words, String figure, double share) {}

    /** Large buttons with pictures. */
    record Tiles(List<Tile> tiles) implements Part {}

    /** {@code stars} is -1 where there are none to earn. */
    record Tile(Button button, Figure picture, String about, int stars) {}

    /** Things to choose one of, each with a picture and a few lines. */
    record Cards(List<Card> cards) implements Part {}

    /** One of {@link Cards}. */
    record Card(Button button, Figure picture, List<Poster.Step> lines) {}

    /** A wide picture. */
    record Scene(Figure picture) implements Part {}

    /** An expedition's crew. */
    record Crew(List<ExpeditionState.Sailor> sailors) implements Part {}

    /** How a round ended. */
    record Ended(ResultSheet result) implements Part {}

    /** Slow work, from 0 to 1. */
    record Progress(String words, double share) implements Part {}

    /** What is hidden until its title is tapped. */
    record Fold(String id, String title, List<Part> parts) implements Part {}

    static Part text(String text) {
        return new Paragraph(text, Tone.PLAIN);
    }

    static Part text(String text, Tone tone) {
        return new Paragraph(text, tone);
    }

    static Part row(Button... buttons) {
        return new Buttons("", List.of(buttons));
    }
}
