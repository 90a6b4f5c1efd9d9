package org.pigisland.teaching.print;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pigisland.core.analysis.DamageShare;
import org.pigisland.core.analysis.Heirs;
import org.pigisland.core.analysis.Story;
import org.pigisland.core.analysis.Verdict;
import org.pigisland.core.analysis.VerdictTexts;
import org.pigisland.core.analysis.WithoutEvents;
import org.pigisland.core.chart.Chart;
import org.pigisland.core.chart.ChartStyle;
import org.pigisland.core.chart.Layer;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.round.Measure;
import org.pigisland.core.round.Replay;
import org.pigisland.core.round.Round;
import org.pigisland.core.round.SetupLine;
import org.pigisland.core.round.SetupWords;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Numbers;
import org.pigisland.core.text.Text;
import org.pigisland.core.text.TimeWords;
import org.pigisland.core.voyage.IslandTexts;

/** A round's debrief as one HTML file: pictures, charts, story, and all that is needed to run it again. */
public record Report(Round round, Verdict verdict, Messages texts) {
    /** What {@code report.mustache} shows. */
    record Page(
            String outcome,
            String result,
            List<Still> pictures,
            List<Passage> passages,
            List<PrintedChart> charts,
            SmallPrint setup) {}

    record Still(int width, int height, String svg, String caption) {}

    record Passage(String heading, List<String> paragraphs) {}

    record SmallPrint(String caption, List<Value> parameters, String changes, String note) {}

    record Value(String name, String value) {}

    public static String of(Replay replay, Verdict verdict, Messages texts) {
        Page page = new Report(replay.round(), verdict, texts).page(replay);
        return Templates.fill(
                "report.mustache", texts.get("format.labelled", Text.of("app.title"), page.outcome), page, texts);
    }

    private Page page(Replay replay) {
        Result result = round.result();
        String island = IslandTexts.name(round.setup().mission(), "", texts);
        String outcome = island.isEmpty()
                ? texts.get(Story.ending(result))
                : texts.get("format.labelled", island, Story.ending(result));
        String player = replay.name().isEmpty() ? replay.strategy() : replay.name();
        Text merit = round.setup().mode().hasHouseholds()
                ? Text.of("report.withHeirs")
                : Text.of("scores.starsOf", result.stars().size(), result.starsToWin());
        String line = texts.get("report.result", player, Heirs.totalOf(round), merit)
                + (replay.knownAsRewound() ? " · " + texts.get("remark.rewound") : "");
        return new Page(outcome, line, pictures(), passages(), charts(), smallPrint());
    }

    private List<Still> pictures() {
        int turn = verdict instanceof Verdict.LostAt lost
                ? lost.then().tick()
                : Clock.ticks(round.result().wholeSeconds() / 3.0);
        IslandSvg island = new IslandSvg(round.snapshot().land().island());
        return IntStream.of(0, turn, (turn + round.tick()) / 2, round.tick())
                .distinct()
                .mapToObj(tick -> round.at(tick).snapshot())
                .map(then -> new Still(IslandSvg.WIDTH, IslandSvg.HEIGHT, island.draw(then), caption(then.vitals())))
                .toList();
    }

    private String caption(Vitals then) {

        return Story.caption(then, round, texts);
    }

    private List<Passage> passages() {
        String shares = DamageShare.of(round.snapshot().vitals().damage(), texts).stream()
                .map(DamageShare::line)
                .collect(Collectors.joining(" · "));
        TimeWords time = TimeWords.of(round.setup());
        String damage = texts.get(
                "format.labelled",
                time.sentence("debrief.damage", time.at(round.result().seconds())),
                shares);
        Stream<String> goals = round.result().goals().stream()
                .map(standing -> texts.get(
                        standing.met() ? "report.goalMet" : "report.goalMissed",
                        texts.get(
                                "format.labelled",
                                IslandTexts.goal(standing.goal()),
                                IslandTexts.reading(standing, texts))));
        Stream<String> cost = round.result().goals().isEmpty()
                        || (round.result().survived() && round.result().villagersDeparted() == 0)
                ? Stream.empty()
                : Stream.of(texts.get(
                        round.result().survived()
                                ? IslandTexts.left(round.result().villagersDeparted())
                                : Text.of("report.lostNoStars")));
        return List.of(
                new Passage(
                        texts.get("debrief.title"),
                        Stream.of(Stream.of(Story.of(round, texts), damage), goals, cost)
                                .flatMap(part -> part)
                                .toList()),
                new Passage(
                        texts.get(VerdictTexts.headline(verdict, round)),
                        List.of(texts.get(VerdictTexts.explanation(verdict, round.setup())))));
    }

    private List<PrintedChart> charts() {

        // The minutes ahead would squeeze the animals' lines into a corner.
        boolean ahead = verdict instanceof Verdict.Heading;
        RoundChart chart = RoundChart.whole(round, ahead && round.setup().aboutPopulations() ? null : verdict, texts);
        List<Chart> both = WithoutEvents.of(round)
                .map(calm -> chart.withShares(shares -> shares.with(
                        texts.get("debrief.withoutEvents"),
                        Layer.Curve.of(calm.series(), Measure.HEALTH, ChartStyle.WITHOUT_EVENTS))))
                .orElse(chart)
                .titled(texts);
        return List.of(PrintedChart.of(both.get(0), 760, 230), PrintedChart.of(both.get(1), 760, 120));
    }

    private SmallPrint smallPrint() {
        Parameters rules = round.setup().parameters();
        return new SmallPrint(
                texts.get(SetupWords.caption(round.setup(), texts)),
                (round.setup().mode().hasHouseholds() ? List.of(Parameter.values()) : Parameter.classic())
                        .stream()
                                .map(parameter ->
                                        new Value(parameter.key(), Numbers.plain(parameter, rules.get(parameter))))
                                .toList(),
                SetupLine.of(round.setup()),
                texts.get("report.checksum", round.result().checksum()) + " " + texts.get("app.fiction"));
    }
}
