package org.pigisland.core.present.expedition;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.art.SeaChartArt;
import org.pigisland.core.expedition.Crossing;
import org.pigisland.core.expedition.Destination;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.IslandPlan;
import org.pigisland.core.expedition.Visit;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Points;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.model.expedition.Reward;
import org.pigisland.core.model.land.IslandMap;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.Person;
import org.pigisland.core.model.village.Stat;
import org.pigisland.core.present.expedition.ExpeditionState.Card;
import org.pigisland.core.present.expedition.ExpeditionState.Gifted;
import org.pigisland.core.present.expedition.ExpeditionState.Sailor;
import org.pigisland.core.present.expedition.ExpeditionState.Stop;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.DailyIsland;
import org.pigisland.core.voyage.IslandTexts;

/** An expedition's islands, crew and choices in words and pictures. */
public final class ExpeditionWords {
    private final Messages texts;

    /** A picture is drawn again unless it is the same object. */
    private final Map<Object, Figure> pictures = new HashMap<>();

    private final Map<Destination, IslandMap> maps = new HashMap<>();

    public ExpeditionWords(Messages texts) {
        this.texts = texts;
    }

    Figure picture(Object of, Supplier<Figure> drawing) {
        return pictures.computeIfAbsent(of, key -> drawing.get());
    }

    Figure picture(Icon icon) {
        return picture(icon, icon::figure);
    }

    String name(Destination destination) {
        return IslandTexts.name(destination.id(), "", texts);
    }

    /** "Level 2", or the date of an expedition of the day. */
    String kind(Expedition expedition) {
        if (expedition.day().isEmpty()) {
            return texts.get("expedition.level", expedition.level());
        }
        LocalDate day = DailyIsland.dateOf(expedition.day()).orElseThrow();
        return texts.get("expedition.ofDate", day.getYear(), day.getMonthValue(), day.getDayOfMonth());
    }

    /** How far it has come. */
    public String underWay(Expedition expedition) {
        return texts.get("expedition.underWay", kind(expedition), expedition.islandsSaved(), expedition.score());
    }

    String healed(Visit visit) {
        return (visit.healed() < 0 ? "−" : "+") + texts.percent(Math.abs(visit.healed()) / 100.0);
    }

    List<Stop> route(Expedition expedition) {
        List<Stop> stops = new ArrayList<>();
        for (Visit visit : expedition.visits()) {
            String note = !visit.over() ? "" : visit.saved() ? healed(visit) : texts.get("expedition.lostNote");
            stops.add(new Stop(
                    picture(visit.left(), () -> SeaChartArt.asLeft(visit.left())),
                    name(visit.destination()),
                    note,
                    visit.over()));
        }
        while (stops.size() < Expedition.ISLANDS) {
            stops.add(new Stop(
                    picture("mist", SeaChartArt::mist),
                    texts.get("expedition.islandNumber", stops.size() + 1),
                    "",
                    false));
        }
        return stops;
    }

    Card card(Destination destination, boolean chosen) {
        IslandMap map = maps.computeIfAbsent(destination, Destination::map);
        List<Poster.Step> lines = new ArrayList<>();
        lines.add(Poster.Step.of(
                Illustration.STRAINED,
                texts.get("expedition.found", Points.percent(map.health()), destination.days())));
        lines.addAll(troubles(destination));
        lines.add(reward("expedition.rewardAt", destination));
        return new Card(picture(destination, () -> SeaChartArt.asLeft(map)), name(destination), lines, chosen);
    }

    /** Without its health and the days to it, which are past. */
    Card waiting(Destination destination) {
        Card found = card(destination, true);
        return new Card(
                found.picture(),
                found.title(),
                found.lines().subList(1, found.lines().size()),
                true);
    }

    List<Poster.Step> troubles(Destination destination) {
        return destination.troubles().stream()
                .map(trouble -> new Poster.Step(Icon.of(trouble), labelled("trouble", trouble)))
                .toList();
    }

    Poster.Step reward(String key, Destination destination) {
        Reward reward = destination.reward();
        return new Poster.Step(
                Icon.of(reward),
                texts.get(
                        key,
                        100 * IslandPlan.GOAL,
                        texts.get(
                                "reward." + reward.key(),
                                reward == Reward.PIGLETS ? Reward.PIGS : Reward.STAT_POINTS)));
    }

    Card card(Gift gift, boolean chosen) {
        return new Card(
                picture(Icon.of(gift)),
                texts.name("gift", gift),
                List.of(new Poster.Step(Icon.NONE, texts.name("gift.help", gift))),
                chosen);
    }

    private String labelled(String prefix, Keyed constant) {
        return texts.get("format.labelled", Text.of(prefix, constant), Text.of(prefix + ".help", constant));
    }

    /** The troubles of the two islands that come next. */
    String ahead(Expedition expedition) {
        List<String> each = expedition.routes().stream()
                .map(route -> route.troubles().stream()
                        .map(trouble -> texts.name("trouble", trouble))
                        .collect(Collectors.joining(", ", name(route) + " (", ")")))
                .toList();
        return texts.get("expedition.ahead", each.get(0), each.get(1));
    }

    List<Gifted> gifts(Expedition expedition) {
        return expedition.gifts().stream()
                .map(gift -> new Gifted(Icon.of(gift), texts.name("gift", gift), texts.name("gift.help", gift)))
                .toList();
    }

    List<Sailor> crew(List<Person> crew, IntFunction<String> note) {
        return IntStream.range(0, crew.size())
                .mapToObj(id -> new Sailor(
                        Icon.villager(id, crew.get(id).present()),
                        texts.villagerName(id),
                        crew.get(id).health() / BodyView.CAP,
                        note.apply(id)))
                .toList();
    }

    /** What matters most about someone: that they left, are hungry, or what they are best at. */
    String note(Person person) {
        if (!person.present()) {
            return texts.get("expedition.gone");
        } else if (person.hunger().hungryOrWorse()) {
            return texts.name("hunger", person.hunger());
        }
        Stat best = Collections.max(List.of(Stat.values()), Comparator.comparingInt(person::stat));
        return texts.get("card.stat", Text.of("stat", best), person.stat(best), 0);
    }

    String outcome(Crossing crossing, Destination destination, boolean hurt) {
        String eaten = crossing.pigsADay() == 0
                ? texts.get("expedition.eatsFish", crossing.pigsLanding())
                : texts.get("expedition.eaten", crossing.pigsEaten(), crossing.pigsLanding());
        if (crossing.hungryDays() > 0) {
            return eaten + " " + texts.get("expedition.hungryDays", crossing.hungryDays());
        } else if (crossing.daysWithBigMeals() > 0) {
            eaten += " " + texts.get("expedition.getsWell", Crossing.HEALTH_A_DAY * crossing.daysWithBigMeals());
        } else if (hurt && !crossing.bigMeals()) {
            eaten += " " + texts.get("expedition.bigMealsHelp");
        }
        return eaten + " " + texts.get("expedition.herdNeeded", IslandPlan.herdOn(destination));
    }

    /** How the round on an island ended. */
    List<Poster.Step> result(Visit visit) {
        List<Poster.Step> lines = new ArrayList<>();
        lines.add(Poster.Step.of(
                Illustration.LUSH,
                texts.get(
                        "expedition.healed",
                        visit.firstHealth(),
                        visit.health(),
                        visit.play().score())));
        lines.add(reward(visit.rewarded() ? "expedition.rewarded" : "expedition.notRewarded", visit.destination()));
        IntStream.range(0, Expedition.CREW)
                .filter(visit::lost)
                .forEach(id -> lines.add(new Poster.Step(
                        Icon.villager(id, false), texts.get("expedition.hasLeft", texts.villagerName(id)))));
        return lines;
    }
}
