package org.pigisland.core.present.play;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Icon;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.scene.Aim;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.WaitingOrder;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.village.Activity;
import org.pigisland.core.model.village.PlantingCost;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;

/** Holds a tool, aims it by pointer, thumb or arrow keys, and uses it. */
public final class Aiming {
    /** In tiles. A thumb is wider than a pointer, and never lands twice on one spot. */
    private static final double THUMB_REACH = 5;

    /** In tiles, from the middle of a ghost. */
    private static final double GHOST_REACH = 1.8;

    /** A second tap that comes sooner was made before the warning could be read. */
    private static final double WARNING_READ_SECONDS = 0.4;

    private static final double WARNING_HOLDS_SECONDS = 6;

    /** An order that would harm its planter, and waits for a second tap. */
    private record Warning(Command.Use order, PlantingCost cost) {}

    private final Moves moves;
    private final boolean thumbs;
    private final Messages texts;
    private final PlanterChoice planters = new PlanterChoice();
    private Frame frame;
    private @Nullable Tool inHand;
    private @Nullable Tool heldBefore;
    private @Nullable Spot spot;
    private @Nullable Warning warning;
    private double warningAge;

    /** With the keys, the aim follows one pig until it is moved on. */
    private int followedPig = IslandScene.NOBODY;

    private boolean byKeys;

    /** {@code thumbs} is for a pupil's page. */
    public Aiming(Frame first, Moves moves, boolean thumbs, Messages texts) {
        this.moves = moves;
        this.thumbs = thumbs;
        this.texts = texts;
        frame = first;
        show(first);
    }

    public void show(Frame next) {
        frame = next;
        List<Tool> tools = now().tools();
        inHand = inHand != null && tools.contains(inHand)
                ? inHand
                : tools.stream().findFirst().orElse(null);
        // A tool that has to cool down goes back, and the hand takes what it held before.
        next.events()
                .forEach(event -> event.when(Event.ToolUsed.class, used -> {
                    if (used.tool() == inHand && used.tool().rule().secondsToWait(now()) > 0 && heldBefore != null) {
                        take(heldBefore);
                    }
                }));
        if (warning != null && !now().villagers().get(warning.cost().villager()).canPlant()) {
            warning = null;
        }
        followPig();
    }

    public void pass(double seconds) {
        warningAge += seconds;
        warning = warningAge > WARNING_HOLDS_SECONDS ? null : warning;
    }

    private Snapshot now() {
        return frame.afterOrders();
    }

    private boolean coolsDown(Tool tool) {
        return tool.rule().cooldown(now().parameters()) > 0;
    }

    public Optional<Tool> inHand() {
        return Optional.ofNullable(inHand);
    }

    public boolean aims() {
        return spot != null;
    }

    /** A tool that the round does not have stays where it is. */
    public void take(Tool tool) {
        if (now().tools().contains(tool)) {
            heldBefore = inHand == null || coolsDown(inHand) ? heldBefore : inHand;
            inHand = tool;
            planters.forgetAsked();
            warning = null;
            followedPig = IslandScene.NOBODY;
            followPig();
        }
    }

    /** The same as {@link #take}, but taking a tool that is in hand already asks someone else to do its work. */
    public void takeAgain(Tool tool) {
        if (tool == inHand && tool.rule().sendsVillager() && spot != null) {
            planters.askAnother(tool, spot, now(), moves);
        } else {
            take(tool);
        }
    }

    /** That villager plants whenever they can. With {@link IslandScene#NOBODY}, or while they cannot, the fittest does. */
    void choosePlanter(int villager) {
        planters.cardOpened(villager);
        warning = null;
    }

    /** In tiles. Null when the pointer has left the island, which leaves an aim by keys as it is. */
    public void pointAt(@Nullable Point place) {
        if (place != null) {
            byKeys = false;
            // A pig's place is that of its feet, and people point at its body.
            spot = Spot.at(place.x(), place.y() + (aimsAtPigs() ? 0.8 : 0));
        } else if (!byKeys) {
            spot = null;
        }
    }

    /** An arrow key. The first only shows the aim. */
    public void step(Point direction) {
        Island island = now().land().island();
        byKeys = true;
        if (spot == null) {
            spot = Spot.middleOf(island, island.middleTile());
        } else if (aimsAtPigs()) {
            KeyAim.nextPig(spot, direction, frame.snapshot().pigs()).ifPresent(this::follow);
        } else {
            spot = KeyAim.stepped(spot, direction, island);
        }
        followPig();
    }

    private boolean aimsAtPigs() {
        return inHand != null && inHand.rule().aimsAtPigs();
    }

    private void followPig() {
        Spot last = spot;
        if (byKeys && last != null && aimsAtPigs()) {
            frame.snapshot().pigs().stream()
                    .filter(pig -> pig.id() == followedPig)
                    .findFirst()
                    .or(() -> AnimalView.nearest(last, frame.snapshot().pigs(), Island.WIDTH))
                    .ifPresent(this::follow);
        }
    }

    private void follow(AnimalView pig) {
        followedPig = pig.id();
        spot = Spot.at(pig.x(), pig.y());
    }

    /** With nothing aimed at yet, it only shows the aim. On the ghost of its own order, it takes that back. */
    public void use() {
        Warning waiting = warning;
        if (inHand == null) {
            return;
        } else if (spot == null) {
            step(new Point(0, 0));
        } else if (ghostAt(spot).isPresent()) {
            moves.takeBack(ghostAt(spot).get());
        } else if (waiting == null || !near(waiting, spot)) {
            warning = null;
            moves.order(orderAt(inHand, spot), false);
            planters.forgetAsked();
        } else if (warningAge >= WARNING_READ_SECONDS) {
            warning = null;
            moves.order(waiting.order(), true);
        }
    }

    /** The order of this pause that the tool in hand is aimed at. */
    private Optional<WaitingOrder> ghostAt(Spot aimed) {
        int pig = pigAt(aimed).map(AnimalView::id).orElse(WaitingOrder.NO_PIG);
        return frame.waiting().stream()
                .filter(order -> frame.planning()
                        && order.command() instanceof Command.Use use
                        && use.tool() == inHand
                        && (order.picks()
                                ? order.pig() == pig
                                : use.spot().distanceTo(aimed.x(), aimed.y()) <= GHOST_REACH))
                .findFirst();
    }

    private static boolean near(Warning waiting, Spot spot) {
        return waiting.order().spot().distanceTo(spot.x(), spot.y()) <= THUMB_REACH;
    }

    /** The host has held an order back. A second tap near its spot gives that very order, to that very villager. */
    public void warn(Command.Use order, PlantingCost cost) {
        warning = new Warning(order.tool().at(order.spot(), cost.villager()), cost);
        warningAge = 0;
    }

    private Optional<AnimalView> pigAt(Spot aimed) {
        return AnimalView.nearest(aimed, frame.snapshot().pigs(), thumbs ? THUMB_REACH : Tool.REACH);
    }

    private Command.Use orderAt(Tool tool, Spot aimed) {
        return tool.rule().aimsAtPigs()
                ? tool.at(pigAt(aimed).map(pig -> Spot.at(pig.x(), pig.y())).orElse(aimed))
                : planters.orderAt(tool, aimed, now());
    }

    public ToolState state() {
        List<ToolState.ToolButton> buttons =
                now().tools().stream().map(this::button).toList();
        Warning waiting = warning;
        if (waiting != null && (spot == null || near(waiting, spot))) {
            Command.Use order = waiting.order();
            return new ToolState(
                    buttons,
                    new Aim(order.tool(), order.spot(), order.villager(), true).withGain(now(), this::gain),
                    AimTag.asking(waiting.cost(), order.spot(), standIn(), now(), texts));
        } else if (inHand == null || spot == null || frame.outcome() != null) {
            return new ToolState(buttons, null, null);
        } else if (ghostAt(spot).isPresent()) {
            return new ToolState(buttons, null, AimTag.takingBack(spot, thumbs, texts));
        } else if (inHand.rule().sendsVillager()) {
            Spot aimed = spot;
            Command.Use order = orderAt(inHand, spot);
            Optional<PlantingCost> cost = moves.costOf(order);
            String ifItHurts =
                    order.villager() == Command.Use.NEAREST ? "cost.nobodyFit" : thumbs ? "" : "cost.askAnother";
            Aim aim = new Aim(
                            inHand,
                            spot,
                            cost.map(PlantingCost::villager).orElse(IslandScene.NOBODY),
                            cost.map(PlantingCost::hurts).orElse(!thumbs))
                    .withGain(now(), this::gain);
            return new ToolState(
                    buttons,
                    aim,
                    cost.map(known -> AimTag.of(known, aimed, standIn(), ifItHurts, now(), texts))
                            .orElse(null));
        }
        boolean refused = inHand.rule().secondsToWait(now()) > 0
                || (aimsAtPigs()
                        ? now().freeCanoes() == 0 && !frame.hasOrders()
                        : now().land().island().tileNear(spot) == Island.SEA);
        int pig = pigAt(spot).filter(found -> aimsAtPigs()).map(AnimalView::id).orElse(IslandScene.NOBODY);
        return new ToolState(buttons, new Aim(inHand, spot, pig, refused).withGain(now(), this::gain), null);
    }

    private String gain(double percent) {
        return texts.get("aim.gain", percent);
    }

    private ToolState.ToolButton button(Tool tool) {
        double wait = tool.rule().secondsToWait(now());
        return new ToolState.ToolButton(
                tool,
                texts.name("tool", tool),
                texts.name("tool.help", tool),
                Icon.of(tool),
                texts.number(tool.ordinal() + 1),
                tool == inHand,
                coolsDown(tool) ? 1 - wait / tool.rule().cooldown(now().parameters()) : -1,
                wait > 0 ? texts.number(Math.ceil(wait)) : "");
    }

    /** Why someone else goes in place of the chosen planter. */
    Optional<Text> standIn() {
        return planters.carded(now())
                .filter(chosen ->
                        !chosen.canPlant() && inHand != null && inHand.rule().sendsVillager())
                .map(chosen -> Text.of(
                        chosen.activity() == Activity.SLEEPING ? "cost.asleep" : "cost.notFree",
                        texts.villagerName(chosen.id())));
    }
}
