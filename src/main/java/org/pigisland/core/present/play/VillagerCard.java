package org.pigisland.core.present.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Icon;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.Stat;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/**
 * One villager's card: their body, stats, pack and charms.
 *
 * @param concern what matters most about them just now, or why they did not eat
 * @param remedy what helps with that, or empty
 * @param remedyIsButton whether the remedy can be pressed, and is no sentence
 * @param canAct whether they can be given a meal or a charm
 * @param help the whole card explained, a line for each part
 */
public record VillagerCard(
        int id,
        String name,
        Icon face,
        String activity,
        String concern,
        boolean urgent,
        String remedy,
        boolean remedyIsButton,
        BodyState body,
        String xp,
        List<StatLine> stats,
        List<FoodButton> foods,
        List<CharmButton> charms,
        boolean canAct,
        List<String> help) {

    /** A stat, which hunger may have {@code lowered}. */
    public record StatLine(String words, String does, String help, boolean lowered) {}

    /** A food, with how many are in the pack. */
    public record FoodButton(Food food, String words, String help) {}

    /** A charm, which this villager may be wearing. */
    public record CharmButton(Charm charm, String words, String help, boolean worn) {}

    static VillagerCard of(VillagerView villager, Frame frame, @Nullable Text refusal, Messages texts) {
        Parameters rules = frame.snapshot().parameters();
        BodyView body = villager.body();
        String doing = texts.name("activity", villager.activity());
        Concern concern = Concern.of(villager, frame.snapshot());
        Optional<Remedy> remedy = Remedy.of(villager, frame);
        return new VillagerCard(
                villager.id(),
                texts.villagerName(villager.id()),
                Icon.villager(villager.id(), true),
                body.sleepy() && villager.present() ? texts.get("card.sleepy", doing) : doing,
                texts.get(refusal == null ? Text.of("concern", concern) : refusal),
                refusal != null || concern.needsHelp(),
                remedy.map(Remedy::words).map(texts::get).orElse(""),
                remedy.filter(Remedy::isButton).isPresent(),
                BodyState.of(body, texts),
                texts.get("card.xp", body.xp(), rules.whole(Parameter.XP_PER_STAT)),
                Stream.of(Stat.values())
                        .map(stat -> new StatLine(
                                texts.get(
                                        "card.stat",
                                        Text.of("stat", stat),
                                        body.stat(stat),
                                        body.hunger().penalty(stat)),
                                texts.name("stat.does", stat),
                                texts.name("stat.help", stat),
                                body.hunger().penalty(stat) > 0))
                        .toList(),
                Food.PACKED.stream()
                        .map(food -> new FoodButton(
                                food,
                                texts.get("card.food", Text.of("food", food), villager.packed(food)),
                                texts.get("card.eatHelp", Text.of("food", food), food.quantity())))
                        .toList(),
                Charm.in(rules).stream()
                        .map(charm -> new CharmButton(
                                charm,
                                texts.name("charm", charm),
                                texts.name("charm.help", charm),
                                body.charms().contains(charm)))
                        .toList(),
                (!frame.paused() || frame.planning()) && frame.outcome() == null && villager.present(),
                help(rules, texts));
    }

    private static List<String> help(Parameters rules, Messages texts) {
        List<String> lines = new ArrayList<>(List.of(texts.get("card.tips")));
        if (rules.on(Parameter.PLANT)) {
            lines.add(texts.get("card.plantingTips"));
        }
        BiConsumer<String, Keyed[]> explain = (prefix, all) -> Stream.of(all)
                .forEach(each -> lines.add(
                        texts.get("format.labelled", Text.of(prefix, each), Text.of(prefix + ".help", each))));
        explain.accept("badge", Badge.values());
        explain.accept("charm", Charm.in(rules).toArray(new Charm[0]));
        explain.accept("stat", Stat.values());
        return lines;
    }
}
