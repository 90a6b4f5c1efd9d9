package org.pigisland.core.voyage;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.pigisland.core.analysis.Steward;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Mission;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Schedulable;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Weather;
import org.pigisland.core.model.village.PlantingCost;
import org.pigisland.core.player.Landing;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/** An island's name, briefing, goals and weather in words. */
public final class IslandTexts {
    private static final int MOST_NEWS = 5;

    private IslandTexts() {}

    /** {@code otherwise} is for an island that is not the game's own. */
    public static String name(Mission mission, String otherwise, Messages texts) {
        return name(mission.id(), otherwise, texts);
    }

    public static String name(String id, String otherwise, Messages texts) {
        String key = "voyage." + id + ".name";
        return DailyIsland.dateOf(id).isPresent()
                ? texts.get("voyage.daily")
                : texts.containsKey(key) ? texts.get(key) : otherwise;
    }

    /** Empty if there is none. */
    public static String briefing(Mission mission, Messages texts) {
        String key = DailyIsland.dateOf(mission.id())
                .map(date -> "voyage.twist." + DailyIsland.twistOf(date).key())
                .orElse("voyage." + mission.id() + ".briefing");
        return texts.containsKey(key) ? texts.get(key) : mission.briefing();
    }

    /** One of the game's islands as a scenario to change, with its words in one language. */
    public static Scenario copyOf(Scenario island, Messages texts) {
        Mission mission = island.mission();
        return island.named(name(mission, island.name(), texts))
                .with(mission.withId("").withBriefing(briefing(mission, texts)));
    }

    /** A player's best landing, or else what it takes to pass. */
    public static Text standing(Setup setup, Optional<Landing> best) {
        return best.map(IslandTexts::best)
                .orElse(Text.of("voyage.toPass", 100 * setup.parameters().get(Parameter.LOST_BELOW)));
    }

    /** The herd to keep, and the herd to leave. */
    public static Text herd(Setup setup) {
        int leave = setup.goals().isEmpty() ? 0 : setup.parameters().whole(Parameter.LEAVE_PIGS);
        return leave > 0
                ? Text.of("voyage.herdToLeave", Steward.parHerd(setup), leave)
                : Text.of("voyage.herd", Steward.parHerd(setup));
    }

    public static Text best(Landing landing) {
        return Text.of("voyage.best", Text.of("scores.stars", landing.stars()), landing.score());
    }

    public static Text goal(Goal goal) {
        return Text.of("goal." + goal.kind().key(), goal.kind().share() ? 100 * goal.target() : goal.target());
    }

    public static String reading(Goal.Progress standing, Messages texts) {
        return standing.goal().kind().share() ? texts.percent(standing.value()) : texts.number(standing.value());
    }

    /** What is at stake beyond the goals themselves. */
    public static Optional<Text> warning(Snapshot now) {
        double lostBelow = now.mode().lostBelow(now.parameters());
        if (now.vitals().health() < lostBelow) {
            return Optional.of(Text.of("goal.tooWeak", 100 * lostBelow));
        }
        if (now.goals().isEmpty()) {
            return Optional.empty();
        } else if (3 * now.vitals().pigs() < now.parameters().get(Parameter.IDEAL_HERD)
                && now.parameters().on(Parameter.HUNGER)) {
            return Optional.of(Text.of("goal.tooFewPigs"));
        }
        return starLost(now);
    }

    /** An expedition's islands have no stars, and someone may have left before. */
    public static Optional<Text> starLost(Snapshot now) {
        return Optional.of(now.villagers().size() - now.vitals().villagers())
                .filter(gone ->
                        gone > 0 && !now.goals().isEmpty() && !now.parameters().scoresHealing())
                .map(IslandTexts::left);
    }

    public static Text left(int villagers) {
        return villagers == 1 ? Text.of("goal.someoneLeft") : Text.of("goal.manyLeft", villagers);
    }

    /** In steps of five: finer figures would flicker as the villager walks. */
    public static Text cost(PlantingCost cost, Messages texts) {
        String name = texts.villagerName(cost.villager());
        if (cost.leaves()) {
            return Text.of("cost.leaves", name);
        }
        return cost.hurts()
                ? Text.of("cost.hurts", name, 5 * Math.ceil(cost.health() / 5))
                : Text.of("cost.stamina", name, 5 * Math.round(cost.stamina() / 5));
    }

    /** One of each kind and for each rule, in the order in which they come. Of two alike it is the one that is nearer in time. */
    public static List<Weather> foremost(List<Weather> all) {
        Map<Object, Weather> nearest = new LinkedHashMap<>();
        all.forEach(weather -> nearest.merge(
                weather.kind() == Weather.Kind.NEW_RULE && weather.command() instanceof Command.Tune tune
                        ? tune.parameter()
                        : weather.kind(),
                weather,
                BinaryOperator.minBy(Comparator.comparingInt(each -> Math.abs(each.ticksAway())))));
        // Where they do not all fit, weather goes before rules, and what has come has been told already.
        return nearest.values().stream()
                .sorted(Comparator.comparing(Weather::arrived).thenComparing(Weather::kind))
                .limit(MOST_NEWS)
                .sorted(Comparator.comparingInt(Weather::ticksAway))
                .toList();
    }

    public static Text weather(Weather weather) {
        Object what = ((Schedulable) weather.command())
                .<Object>match(
                        tune -> Text.of("parameter", tune.parameter()), Math::abs, Math::abs, Command.Storm::radius);
        String key = (weather.arrived() ? "weather.here." : "weather.coming.")
                + weather.kind().key();
        return Text.of(key, Math.ceil(weather.secondsAway()), what);
    }
}
