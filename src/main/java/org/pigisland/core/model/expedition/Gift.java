package org.pigisland.core.model.expedition;

import java.util.Map;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;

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

    /** The rules that it sets on every island. What gifts do to the weather and at sea is with those. */
    public Map<Parameter, Double> rules() {
        return switch (this) {
            case SECOND_REST -> Map.of(Parameter.REST_PATCHES, 2.0, Parameter.REST_RADIUS, 4.5);
            case LASTING_FENCE -> Map.of(Parameter.LASTING_FENCE, 1.0);
            case HERDING_DOG -> Map.of(Parameter.HERDING_DOG, 1.0);
            case LARGE_CANOE -> Map.of(Parameter.CANOES, 5.0);
            case GREEN_THUMB -> Map.of(Parameter.GREEN_THUMB, 1.0);
            case SEED_STORE -> Map.of(Parameter.SEEDLING_RECOVERY, 0.015);
            case FISHING_NETS -> Map.of(Parameter.FISH_RATE, 0.4);
            case SMOKEHOUSE -> Map.of(Parameter.PACK_SIZE, 5.0);
            case HERBS -> Map.of(Parameter.FOOD_HEALTH, 0.12);
            case SANDALS -> Map.of(Parameter.VILLAGER_SPEED, 7.0);
            case CLAY_STOVE -> Map.of(Parameter.LOGGING_RATE, 0.02, Parameter.WORK_EFFORT, 12.0);
            case NOSE_RINGS -> Map.of(Parameter.GRAZING_RATE, 0.02);
            case RAIN_BARRELS, WINDBREAKS -> Map.of();
        };
    }
}
