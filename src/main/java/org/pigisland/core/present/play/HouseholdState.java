package org.pigisland.core.present.play;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Icon;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.household.HouseholdView;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/**
 * The player's own household in the commons.
 *
 * @param income what comes in each second, or what is wrong
 * @param neighbours empty unless the table keeps watch
 * @param body null in a round without hunger
 */
public record HouseholdState(
        Icon sign,
        String herd,
        String order,
        boolean overLimit,
        String income,
        boolean alarm,
        List<Neighbour> neighbours,
        @Nullable BodyState body,
        String pack) {

    /** Another household's herd. */
    public record Neighbour(Icon sign, String name, String pigs, boolean overLimit) {}

    /** {@code names} has one for each household, or none. */
    static HouseholdState of(Frame frame, int place, List<String> names, Messages texts) {
        Snapshot now = frame.snapshot();
        HouseholdView own = now.households().get(place);
        int quota = now.parameters().whole(Parameter.QUOTA);
        int order = frame.seats().get(place).order();
        HouseholdView.QuotaState state = own.quotaStateWith(order, now.parameters());
        boolean over = state != HouseholdView.QuotaState.WITHIN;
        boolean starving = own.herder().body().badges().contains(Badge.STARVING);
        return new HouseholdState(
                Icon.household(place),
                quota > 0 ? texts.get("herder.pigsOf", own.pigs(), quota) : texts.get("herder.pigs", own.pigs()),
                OrderState.words(order, texts),
                over,
                texts.get(income(own, over, starving)),
                over || starving,
                IntStream.range(0, now.households().size())
                        .filter(other -> other != place && frame.shows(other, place))
                        .mapToObj(other -> {
                            int pigs = now.households().get(other).pigs();
                            return new Neighbour(
                                    Icon.household(other),
                                    other < names.size() ? names.get(other) : "",
                                    texts.number(pigs),
                                    quota > 0 && pigs > quota);
                        })
                        .toList(),
                now.parameters().on(Parameter.HUNGER)
                        ? BodyState.of(own.herder().body(), texts)
                        : null,
                Stream.of(Food.PORK, Food.BERRIES)
                        .map(food -> texts.get(
                                "card.food", Text.of("food", food), own.herder().packed(food)))
                        .collect(Collectors.joining(" · ")));
    }

    private static Text income(HouseholdView own, boolean over, boolean starving) {
        double rate = own.income() + own.fines();
        if (own.fines() < 0) {
            return Text.of("herder.paying", -own.fines(), rate);
        } else if (over || starving) {
            return Text.of(over ? "herder.over" : "herder.starving");
        }
        return own.fines() > 0 ? Text.of("herder.paid", rate, own.fines()) : Text.of("herder.income", rate);
    }
}
