package org.pigisland.core.present.play;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.pigisland.core.art.Icon;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.model.Weather;
import org.pigisland.core.round.Trend;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.IslandTexts;

/** Chooses the one message that a round shows. All but a remark is worked out from the latest frame, so it is true just then. */
final class Coach {
    private static final double REMARK_SECONDS = 1.6;

    /** A longer remark stays until it can have been read. */
    private static final double SECONDS_A_LETTER = 0.06;

    /** Above this, nobody would say that happiness is falling. */
    private static final double HAPPY = 0.95;

    private static final double CLOSE_SECONDS = 3;

    /** Changes that come together take turns. */
    private static final int TICKS_A_WEATHER = 2 * Clock.TICKS_PER_SECOND;

    private final Messages texts;
    private final RoundOptions options;
    private final Consumer<Sound> speaker;
    private final Hints hints;
    private Frame frame;
    private String remark = "";
    private double remarkSeconds;
    private int warnUntil;
    private boolean danger;

    Coach(Frame first, RoundOptions options, Messages texts, Consumer<Sound> speaker) {
        this.options = options;
        this.texts = texts;
        this.speaker = speaker;
        frame = first;
        hints = new Hints(options.hintsSeen());
    }

    void watch(Frame next) {
        frame = next;
        Snapshot now = frame.snapshot();
        int tick = now.vitals().tick();
        if (options.hints() && !options.thumbs() && !now.mode().hasHouseholds()) {
            hints.watch(frame);
        }
        frame.events()
                .forEach(event -> event.when(
                        Event.VillagerLeft.class,
                        left -> remark(
                                texts.get("play.left", texts.villagerName(left.villager())), 2 * REMARK_SECONDS)));

        // On the voyage, happiness goes up and down with each meal.
        boolean falling = options.hints()
                && frame.outcome() == null
                && (frame.hasOrders() ? Trend.healthFalling(frame.series()) : Trend.bothFalling(frame.series()));
        if (falling && !danger) {
            speaker.accept(Sound.WARNING);
        }
        // The sign stays a little, so that it does not flicker on a slope near the limit.
        warnUntil = falling ? tick + Clock.ticks(REMARK_SECONDS) : warnUntil;
        danger = tick < warnUntil;
    }

    void remark(String words) {
        remark(words, Math.max(REMARK_SECONDS, SECONDS_A_LETTER * words.length()));
    }

    private void remark(String words, double seconds) {
        remark = words;
        remarkSeconds = seconds;
    }

    /** {@code shown} is the message that the player had in that time. Returns whether it has gone. */
    boolean pass(double seconds, Message shown) {
        if (!remark.isEmpty()) {
            remarkSeconds -= seconds;
            remark = remarkSeconds > 0 ? remark : "";
            return remark.isEmpty();
        } else if (shown.kind() == Message.Kind.REMARK && !frame.paused()) {
            hints.shownFor(seconds);
            return hints.message(frame, texts).isEmpty();
        }
        return false;
    }

    /** The most pressing one. {@code lesson} is the tutor's, if it has something to say. */
    Message message(Optional<Message> lesson) {
        if (frame.outcome() != null) {
            return Message.NONE;
        } else if (!remark.isEmpty()) {
            return new Message(Message.Kind.REMARK, remark);
        } else if (frame.planning()) {
            // A herd that is getting away matters more than the pause's own line, until a feast has been ordered.
            return outrun().filter(alarm -> frame.afterOrders().feastCooldown() == 0
                            && Advice.forLand(frame).equals(Optional.of(Advice.FEAST)))
                    .orElseGet(() -> new Message(
                            Message.Kind.PAUSE,
                            texts.get(frame.waiting().isEmpty() ? "paused.giveOrders" : "paused.ordersWait")));
        } else if (options.onlyShown()) {
            return new Message(Message.Kind.TUTOR, texts.get("teach.collapseQuestion"));
        }
        // The strip shows the weather to come, so there it can wait until it is close.
        return lesson.or(() ->
                        weather(each -> !each.arrived() && each.secondsAway() <= CLOSE_SECONDS && frame.hasOrders()))
                .or(this::outrun)
                .or(() -> weather(each -> each.arrived() || !frame.hasOrders()))
                .or(() -> hints.message(frame, texts).filter(hint -> hints.pressing()))
                .or(this::danger)
                .or(() -> weather(each -> true))
                .or(this::lastHerd)
                .or(() -> hints.message(frame, texts))
                .or(this::atStake)
                .orElse(Message.NONE);
    }

    private Optional<Message> outrun() {
        return Optional.of(OrderState.outrunBy(frame))
                .filter(surplus -> surplus > 0)
                .map(surplus -> advising(
                        new Message(Message.Kind.DANGER, texts.get("play.outrun", surplus)),
                        Advice.forLand(frame).filter(advice -> advice != Advice.KEEP_FEWER)));
    }

    private Optional<Message> weather(Predicate<Weather> wanted) {
        List<Weather> news = IslandTexts.foremost(frame.snapshot().weather()).stream()
                .filter(wanted)
                .toList();
        if (news.isEmpty()) {
            return Optional.empty();
        }
        Weather weather = news.get(frame.snapshot().vitals().tick() / TICKS_A_WEATHER % news.size());
        Message message =
                new Message(Message.Kind.WEATHER, Icon.of(weather.kind()), texts.get(IslandTexts.weather(weather)), "");
        return Optional.of(frame.hasOrders() ? advising(message, Advice.forWeather(weather, frame)) : message);
    }

    private Optional<Message> danger() {
        Vitals now = frame.snapshot().vitals();
        Vitals before = frame.series().get(Math.max(0, frame.series().size() - 3));
        boolean both = !frame.hasOrders() && now.happiness() < Math.min(HAPPY, before.happiness());
        return danger && now.health() < before.health()
                ? Optional.of(advising(
                        new Message(Message.Kind.DANGER, texts.get(both ? "play.warning" : "play.landFalling")),
                        Advice.forLand(frame)))
                : Optional.empty();
    }

    /** The herd that a star asks for, in a round's last seconds, once the player is close to having too few. */
    private Optional<Message> lastHerd() {
        Snapshot now = frame.snapshot();
        Vitals vitals = now.vitals();
        double closing =
                now.parameters().get(Parameter.ROUND_SECONDS) - now.parameters().get(Parameter.STAR_HERD_SECONDS);
        boolean withinReach = now.mode().hasStars()
                && (!now.goals().isEmpty()
                        || (vitals.rain() > 0
                                && vitals.villagers() == now.villagers().size()));
        int needed = now.pigsNeeded();
        boolean close = frame.hasOrders()
                ? Math.min(vitals.pigs(), frame.seats().get(0).order()) < needed
                : vitals.pigs() <= needed + 3;
        return withinReach && close && vitals.seconds() > closing
                ? Optional.of(new Message(Message.Kind.GOAL, Icon.star(true), texts.get("play.starGoal", needed), ""))
                : Optional.empty();
    }

    /** What has been lost for good is left to the goals' panel, since nothing can be done about it. */
    private Optional<Message> atStake() {
        Snapshot now = frame.snapshot();
        boolean weak = now.vitals().health() < now.mode().lostBelow(now.parameters());
        int enough = now.parameters().whole(Parameter.IDEAL_HERD) / 2;
        return IslandTexts.warning(now)
                .filter(warning -> !IslandTexts.starLost(now).equals(Optional.of(warning)))
                .map(warning -> advising(
                        new Message(Message.Kind.DANGER, texts.get(warning)),
                        weak ? Advice.forLand(frame) : Optional.of(Advice.forSmallHerd(frame, enough))));
    }

    /** A class that is to find out for itself is not told what to do. */
    private Message advising(Message message, Optional<Advice> advice) {
        return message.advising(advice.filter(any -> options.hints()), texts);
    }

    Set<String> hintsSeen() {
        return hints.seen();
    }
}
