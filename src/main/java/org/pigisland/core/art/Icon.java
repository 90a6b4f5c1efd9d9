package org.pigisland.core.art;

import java.util.List;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.Weather;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.model.expedition.Reward;
import org.pigisland.core.model.expedition.Trouble;
import org.pigisland.core.model.village.HungerLevel;

/** Names a small picture. Unlike a {@link Figure}, it can be compared and sent to a pupil's page. */
public record Icon(Kind kind, int variant) {
    public static final Icon NONE = new Icon(Kind.NONE, 0);
    public static final Icon SLEEP = new Icon(Kind.SLEEP, 0);
    public static final Icon MEAL = new Icon(Kind.MEAL, 0);

    public static final Icon HEART = new Icon(Kind.HEART, 0);

    private static final List<String> RULES = List.of("quota", "watch", "fine", "plots", "none");

    /** What it is a picture of. */
    public enum Kind {
        NONE,
        ILLUSTRATION,
        TOOL,
        WEATHER,
        HUNGER,
        HOUSEHOLD,
        PORTRAIT,
        LEAVER,
        RULE,
        TICK,
        SLEEP,
        HEART,
        MEAL,
        GIFT,
        TROUBLE,
        REWARD
    }

    public static Icon of(Illustration illustration) {
        return new Icon(Kind.ILLUSTRATION, illustration.ordinal());
    }

    public static Icon of(Tool tool) {
        return new Icon(Kind.TOOL, tool.ordinal());
    }

    public static Icon of(Weather.Kind weather) {
        return new Icon(Kind.WEATHER, weather.ordinal());
    }

    public static Icon of(HungerLevel hunger) {
        return new Icon(Kind.HUNGER, hunger.ordinal());
    }

    public static Icon of(Gift gift) {
        return new Icon(Kind.GIFT, gift.ordinal());
    }

    public static Icon of(Trouble trouble) {
        return new Icon(Kind.TROUBLE, trouble.ordinal());
    }

    public static Icon of(Reward reward) {
        return new Icon(Kind.REWARD, reward.ordinal());
    }

    public static Icon star(boolean lit) {
        return of(lit ? Illustration.STAR : Illustration.NO_STAR);
    }

    /** A tick, or else a cross. */
    public static Icon tick(boolean done) {
        return new Icon(Kind.TICK, done ? 1 : 0);
    }

    public static Icon household(int place) {
        return new Icon(Kind.HOUSEHOLD, place);
    }

    /** Their face, or the canoe in which they left. */
    public static Icon villager(int id, boolean present) {
        return new Icon(present ? Kind.PORTRAIT : Kind.LEAVER, id);
    }

    /** One of a table's rules, by its key. */
    public static Icon rule(String key) {
        return new Icon(Kind.RULE, RULES.indexOf(key));
    }

    public Figure figure() {
        return switch (kind) {
            case NONE -> new Figure(1, 1, 1, pen -> {});
            case ILLUSTRATION -> Illustration.values()[variant].figure();
            case TOOL -> ToolArt.icon(Tool.values()[variant]);
            case WEATHER -> ToolArt.icon(Weather.Kind.values()[variant]);
            case HUNGER -> SignArt.hunger(HungerLevel.values()[variant]);
            case HOUSEHOLD -> HouseholdArt.sign(variant);
            case PORTRAIT -> VillagerArt.portrait(variant);
            case LEAVER -> PropArt.canoeWithVillager(variant);
            case RULE -> HouseholdArt.rule(RULES.get(variant));
            case TICK -> variant == 1 ? SignArt.done() : SignArt.lost();
            case HEART -> SignArt.heart();
            case SLEEP -> SignArt.sleep();
            case MEAL -> HouseholdArt.meal();
            case GIFT -> ExpeditionArt.gift(Gift.values()[variant]);
            case TROUBLE -> ExpeditionArt.trouble(Trouble.values()[variant]);
            case REWARD -> ExpeditionArt.reward(Reward.values()[variant]);
        };
    }
}
