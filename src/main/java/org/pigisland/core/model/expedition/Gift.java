package org.pigisland.core.model.expedition;

import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;

/** What the crew may take from an island that it has saved. It lasts to the expedition's end. */
public enum Gift implements Keyed {
    SECOND_REST,
    LASTING_FENCE,
    HERDING_DOG,
    LARGE_CANOE,
    GREEN_THUMB,
    SEED_STORE,
    FISHING_NETS,
    RAIN_BARRELS,
    WINDBREAKS,
    SMOKEHOUSE,
    HERBS,
    SANDALS,
    CLAY_STOVE,
    NOSE_RINGS;

    /** With the rules that it sets on every island. What gifts do to the weather and at sea is with those. */
    public Parameters changing(Parameters rules) {
        return switch (this) {
            case SECOND_REST -> rules.with(Parameter.REST_PATCHES, 2);
            case LASTING_FENCE -> rules.with(Parameter.LASTING_FENCE, 1);
            case HERDING_DOG ->
                rules.with(Parameter.HERDING_DOG, 1)
                        .with(Parameter.START_DOGS, Math.min(1, rules.get(Parameter.START_DOGS)));
            case LARGE_CANOE -> rules.with(Parameter.CANOES, 5);
            case GREEN_THUMB -> rules.with(Parameter.GREEN_THUMB, 1);
            case SEED_STORE -> rules.with(Parameter.SEEDLING_RECOVERY, 0.015);
            case FISHING_NETS -> rules.with(Parameter.FISH_RATE, 0.4);
            case SMOKEHOUSE -> rules.with(Parameter.PACK_SIZE, 5);
            case HERBS -> rules.with(Parameter.FOOD_HEALTH, 0.12);
            case SANDALS -> rules.with(Parameter.VILLAGER_SPEED, 7);
            case CLAY_STOVE -> rules.with(Parameter.LOGGING_RATE, 0.02).with(Parameter.WORK_EFFORT, 12);
            case NOSE_RINGS -> rules.with(Parameter.GRAZING_RATE, 0.02);
            case RAIN_BARRELS, WINDBREAKS -> rules;
        };
    }
}
