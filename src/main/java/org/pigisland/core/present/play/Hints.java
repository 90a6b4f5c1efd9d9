package org.pigisland.core.present.play;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.land.Sores;
import org.pigisland.core.text.Messages;

/** The hints that a player gets once. Each waits for its turn, and is dropped as soon as it is no longer true. */
final class Hints {
    private static final double SECONDS = 6;

    /** The first seconds belong to the tutor. */
    private static final double SORES_TOLD_FROM = 12;

    private static final String RAIN = "hint.rain";
    private static final String HUNGER = "hint.hunger";

    /** {@code advice} is empty for a hint that needs none. */
    private record Hint(String key, Predicate<Snapshot> holds, Function<Frame, Optional<Advice>> advice) {}

    private final Set<String> seen;
    private @Nullable Hint due;
    private double secondsLeft;

    Hints(Set<String> seenBefore) {
        seen = new HashSet<>(seenBefore);
    }

    void watch(Frame frame) {
        Snapshot now = frame.snapshot();
        int tick = now.vitals().tick();
        boolean early = tick <= Clock.ticks(SORES_TOLD_FROM) && !now.goals().isEmpty();
        if (due != null && !due.holds().test(now)) {
            due = null;
        }
        for (Event event : frame.events()) {
            event.when(
                            Event.LitterBorn.class,
                            born -> offer(
                                    "hint.litter",
                                    then -> !frame.hasOrders()
                                            && 2 * then.pigs().size() >= idealHerd(then),
                                    now))
                    .when(
                            Event.PigArrived.class,
                            arrived -> offer("hint.raft", then -> then.pigs().size() <= 2, now))
                    .when(
                            Event.GrewHungrier.class,
                            hungrier -> offer(
                                    new Hint(
                                            HUNGER,
                                            Hints::hungryForPigs,
                                            then -> Optional.of(Advice.forSmallHerd(then, idealHerd(now)))),
                                    now))
                    .when(Event.RainFailing.class, failing -> {
                        // An island that begins so damaged has the briefing and the tutor to say that.
                        // This hint has no second chance, so it cuts another short.
                        if (!early && !seen.contains(RAIN)) {
                            due = null;
                            offer(new Hint(RAIN, then -> true, Advice::forLand), now);
                        }
                    });
        }
        if (!now.goals().isEmpty()
                && !early
                && !seen.contains("hint.sore")
                && tick % Clock.TICKS_PER_SECOND == 0
                && !Sores.on(now.land(), now.parameters()).isEmpty()) {
            offer(new Hint("hint.sore", then -> true, Advice::forLand), now);
        }
    }

    private static int idealHerd(Snapshot now) {
        return now.parameters().whole(Parameter.IDEAL_HERD);
    }

    private static boolean hungryForPigs(Snapshot now) {
        return now.pigs().size() < idealHerd(now)
                && now.villagers().stream()
                        .anyMatch(each -> each.present() && each.body().hunger().hungryOrWorse());
    }

    private void offer(String key, Predicate<Snapshot> holds, Snapshot now) {
        offer(new Hint(key, holds, frame -> Optional.empty()), now);
    }

    private void offer(Hint hint, Snapshot now) {
        if (due == null && !seen.contains(hint.key()) && hint.holds().test(now)) {
            due = hint;
            secondsLeft = SECONDS;
        }
    }

    /** Whether the hint that is due explains a danger, and so comes before the danger sign. */
    boolean pressing() {
        return due != null && (due.key().equals(RAIN) || due.key().equals(HUNGER));
    }

    Optional<Message> message(Frame frame, Messages texts) {
        return Optional.ofNullable(due)
                .map(hint -> new Message(Message.Kind.REMARK, texts.get(hint.key()))
                        .advising(hint.advice().apply(frame), texts));
    }

    /** Call it only for time in which the hint was on show. */
    void shownFor(double seconds) {
        if (due != null) {
            seen.add(due.key());
            secondsLeft -= seconds;
            due = secondsLeft > 0 ? due : null;
        }
    }

    Set<String> seen() {
        return Set.copyOf(seen);
    }
}
