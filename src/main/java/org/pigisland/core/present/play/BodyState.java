package org.pigisland.core.present.play;

import java.util.List;
import java.util.stream.IntStream;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.BodyView;
import org.pigisland.core.model.village.HungerLevel;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/**
 * A villager's or a herder's body. Each {@code help} explains its part to whoever points at it or taps it.
 *
 * @param badges only those that hold now
 * @param hunger the hunger level, or empty while there is none
 */
public record BodyState(
        Gauge stamina, Gauge health, List<Bar> fullness, String fullnessHelp, List<BadgeLabel> badges, String hunger) {
    /** The last of a bar must still be seen, since it keeps a meal out as a whole one does. */
    private static final double LEAST_OF_A_BAR = 0.15;

    /** {@code lineAt} is the share from which the body is well fed, or -1. */
    public record Gauge(String figure, double share, double lineAt, String help) {}

    /** One of the three bars of fullness. It {@code counts} until it is quite empty. */
    public record Bar(double share, boolean counts) {}

    /** A state of the body. */
    public record BadgeLabel(Badge badge, String name, String help) {}

    static BodyState of(BodyView body, Messages texts) {
        HungerLevel level = body.hunger();

        return new BodyState(
                new Gauge(
                        texts.number(Math.ceil(body.stamina())),
                        body.stamina() / BodyView.CAP,
                        BodyView.WELL_FED_ABOVE / BodyView.CAP,
                        texts.get("help.stamina")),
                new Gauge(
                        texts.number(Math.ceil(body.health())),
                        body.health() / BodyView.CAP,
                        -1,
                        texts.get("help.ownHealth")),
                IntStream.range(0, BodyView.BARS)
                        .mapToDouble(bar -> Math.min(1, body.fullness() - bar))
                        .mapToObj(share -> new Bar(share > 0 ? Math.max(LEAST_OF_A_BAR, share) : 0, share > 0))
                        .toList(),
                texts.get("help.fullness"),
                body.badges().stream()
                        .map(badge -> new BadgeLabel(badge, name(badge, body, texts), texts.name("badge.help", badge)))
                        .toList(),
                level == HungerLevel.NONE
                        ? ""
                        : texts.get(
                                "card.hunger",
                                Text.of("hunger", level),
                                " " + texts.get("card.toClear", level.foodToClear())));
    }

    private static String name(Badge badge, BodyView body, Messages texts) {
        return badge == Badge.FULL
                ? texts.get("card.fullFor", Text.of("badge", badge), Math.ceil(body.staminaToSpend()))
                : texts.name("badge", badge);
    }
}
