package org.pigisland.core.present.play;

import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/** Teaches an island's new tool by doing, and then the herd order or the pause: one short line at a time, and an arrow to where it should be tried. */
final class Tutor {
    private static final int PRAISE_TICKS = 5 * Clock.TICKS_PER_SECOND;

    /** A newcomer picks by hand until the herd is this much too large, or for this long, and so learns what the order is for. */
    private static final int MANY_TOO_MANY = 4;

    private static final int TICKS_BY_HAND = 12 * Clock.TICKS_PER_SECOND;

    /** What the tutor says now, where its arrow points, and whether it asks for another herd order. */
    record Line(Optional<Message> message, @Nullable Spot arrow, boolean aboutOrder) {
        static final Line NONE = new Line(Optional.empty(), null, false);
    }

    private final Tool tool;
    private final int herd;
    private int usedAt = -1;
    private int orderedAt = -1;
    private boolean orderDue;
    private boolean forwarded;
    private boolean planned;
    private int tick;
    private @Nullable Spot worst;
    private @Nullable Spot arrow;

    /** {@code herd} is a good size for this island. */
    Tutor(Tool tool, int herd) {
        this.tool = tool;
        this.herd = herd;
    }

    /** The clock stands still until the tool has been tried, or the herd order, on the islands that would be lost while a newcomer looks for it. */
    boolean holdsClock() {
        return (!tool.rule().sendsVillager() && usedAt < 0) || (tool.rule().aimsAtPigs() && orderDue && orderedAt < 0);
    }

    /** The first island would play itself under a good order, so there it starts too high. */
    OptionalInt firstOrder() {
        return tool.rule().aimsAtPigs() ? OptionalInt.of(herd + 2 * MANY_TOO_MANY) : OptionalInt.empty();
    }

    void watch(Frame frame) {
        tick = frame.snapshot().vitals().tick();
        // Send ships a pig too.
        boolean used = frame.events().stream()
                .anyMatch(event -> event instanceof Event.ToolUsed use
                        ? use.tool() == tool
                        : tool.rule().aimsAtPigs() && event instanceof Event.PigSent);
        usedAt = usedAt < 0 && used ? tick : usedAt;
        forwarded |= frame.fast();
        planned |= frame.planning() && !frame.waiting().isEmpty();
        if (usedAt >= 0) {
            orderDue |=
                    tick - usedAt >= TICKS_BY_HAND || frame.snapshot().pigs().size() > herd + MANY_TOO_MANY;
            orderedAt = orderedAt < 0 && frame.seats().get(0).order() <= herd + 2 ? tick : orderedAt;
        }
    }

    /** With {@code thumbs}, a line that names a key or the mouse has another in its place. */
    Line line(Frame frame, Optional<Tool> inHand, boolean thumbs, Messages texts) {
        arrow = null;
        Optional<Text> words = frame.outcome() != null
                ? Optional.empty()
                : tool.rule().aimsAtPigs() ? teachPick(frame) : teachHealing(frame.snapshot(), inHand);
        return new Line(
                words.map(line -> thumbs && texts.containsKey(line.key() + "Touch")
                                ? new Text(line.key() + "Touch", line.arguments())
                                : line)
                        .map(line -> new Message(Message.Kind.TUTOR, texts.get(line))),
                arrow,
                words.filter(line -> line.key().equals("tutor.order.drag")).isPresent());
    }

    private Optional<Text> teachPick(Frame frame) {
        Snapshot now = frame.snapshot();
        if (usedAt < 0 || (orderedAt < 0 && !orderDue && now.pigs().size() > herd + 1)) {
            Spot middle = now.land().island().spotAt(0.5, 0.5);
            now.pigs().stream()
                    .limit(herd)
                    .min(Comparator.comparingDouble(pig -> usedAt < 0 ? middle.distanceTo(pig.x(), pig.y()) : pig.id()))
                    .ifPresent(pig -> arrow = Spot.at(pig.x(), pig.y()));
            return Optional.of(Text.of(usedAt < 0 ? "tutor.pick.first" : "tutor.pick.many", herd));
        } else if (orderedAt < 0) {
            return Optional.of(Text.of(orderDue ? "tutor.order.drag" : "tutor.pick.done", herd));
        } else if (frame.seats().get(0).order() <= herd / 2) {
            return Optional.of(Text.of("tutor.pick.few", herd));
        } else if (tick - orderedAt < 2 * PRAISE_TICKS) {
            return Optional.of(Text.of("tutor.order.done"));
        }
        return Optional.of(Text.of("tutor.fast")).filter(line -> !forwarded && tick - orderedAt < 4 * PRAISE_TICKS);
    }

    private Optional<Text> teachHealing(Snapshot now, Optional<Tool> inHand) {
        String step;
        if (usedAt >= 0 && tick - usedAt >= 2 * PRAISE_TICKS) {
            return Optional.of(Text.of("tutor.pause")).filter(line -> !planned && tick - usedAt < 3 * PRAISE_TICKS);
        } else if (usedAt >= 0) {
            step = "done";
        } else if (inHand.equals(Optional.of(tool))) {
            // The arrow stays put, or the player would have to chase it.
            worst = worst == null ? mostWorn(now.land()) : worst;
            arrow = worst;
            step = "aim";
        } else {
            step = "take";
        }
        return Optional.of(Text.of("tutor." + tool.key() + "." + step));
    }

    private static Spot mostWorn(LandView land) {
        Island island = land.island();
        // On an island that is still whole, it is the grove that needs care.
        Set<Integer> grove = island.grove().boxed().collect(Collectors.toSet());
        ToDoubleFunction<Spot> wear = spot -> island.tilesAround(spot, 3)
                .mapToDouble(tile -> land.degradation(tile) + (grove.contains(tile) ? 0.1 : 0))
                .sum();
        Spot foot = IntStream.range(0, island.tiles())
                .mapToObj(tile -> Spot.middleOf(island, tile))
                .max(Comparator.comparingDouble(wear))
                .orElseThrow();
        // The arrow hovers at the height of a pig's back.
        return Spot.at(foot.x(), foot.y() + 2);
    }
}
