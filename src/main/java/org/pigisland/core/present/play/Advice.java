package org.pigisland.core.present.play;

import java.util.Optional;
import org.pigisland.core.analysis.Strategy;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.Weather;
import org.pigisland.core.model.village.VillagerView;

/** What a player can do about trouble. Each is given only while it can be done. */
enum Advice implements Keyed {
    FEAST("D"),
    SEND("S"),
    KEEP_FEWER("−"),
    KEEP_MORE("+"),
    LET_GROW(""),
    KEEP_SMALL(""),
    PICK("1"),
    REST("2"),
    PLANT("3"),
    SAVE_FEAST(""),
    SAVE_STRENGTH("");

    final String letter;

    Advice(String letter) {
        this.letter = letter;
    }

    /** For land that is being harmed. A household gets none, because the commons is about finding that out. */
    static Optional<Advice> forLand(Frame frame) {
        Snapshot now = frame.snapshot();
        if (now.mode().hasHouseholds() || frame.seats().isEmpty()) {
            return Optional.empty();
        }
        int pigs = now.pigs().size();
        int ideal = now.parameters().whole(Parameter.IDEAL_HERD);
        int order = frame.seats().get(0).order();
        // A feast must not leave far fewer than the player wants.
        int enoughToFeast = frame.hasOrders()
                ? Math.min(3 * Math.max(order, ideal) / 2, Math.max(2 * order, ideal))
                : Strategy.RESCUE_FEAST_ABOVE;
        if (now.feastCooldown() == 0 && pigs > enoughToFeast && !stampedeSoon(frame)) {
            return Optional.of(FEAST);
        } else if (!frame.hasOrders()) {
            return Optional.of(pigs > ideal ? SEND : 2 * pigs < ideal ? LET_GROW : KEEP_SMALL);
        } else if (Math.min(order, pigs) > ideal) {
            return Optional.of(KEEP_FEWER);
        }
        return healing(now)
                .or(() -> Optional.of(PICK).filter(pick -> now.tools().contains(Tool.PICK) && pigs > 0));
    }

    /** Whether a feast now would leave none for the wild pigs. */
    private static boolean stampedeSoon(Frame frame) {
        double now = frame.snapshot().vitals().seconds();
        return frame.timeline().stream()
                .anyMatch(event -> event.kind() == Weather.Kind.STAMPEDE
                        && event.from() > now
                        && event.from() < now + Simulation.FEAST_COOLDOWN_SECONDS);
    }

    private static Optional<Advice> healing(Snapshot now) {
        if (now.tools().contains(Tool.REST) && Tool.REST.rule().secondsToWait(now) == 0) {
            return Optional.of(REST);
        }
        return Optional.of(PLANT)
                .filter(plant -> now.tools().contains(Tool.PLANT)
                        && now.villagers().stream().anyMatch(VillagerView::canPlant));
    }

    /** For a herd that has to grow to {@code wanted}. */
    static Advice forSmallHerd(Frame frame, int wanted) {
        return frame.hasOrders() && frame.seats().get(0).order() < wanted ? KEEP_MORE : LET_GROW;
    }

    static Optional<Advice> forWeather(Weather weather, Frame frame) {
        Snapshot now = frame.snapshot();
        return switch (weather.kind()) {
            case STORM ->
                weather.arrived()
                        ? healing(now)
                        : Optional.of(SAVE_STRENGTH).filter(save -> now.tools().contains(Tool.PLANT));
            case STAMPEDE ->
                weather.arrived() ? forLand(frame) : Optional.of(SAVE_FEAST).filter(save -> now.feastCooldown() == 0);
            case DROUGHT -> Optional.of(KEEP_SMALL).filter(small -> !weather.arrived());
            default -> Optional.empty();
        };
    }
}
