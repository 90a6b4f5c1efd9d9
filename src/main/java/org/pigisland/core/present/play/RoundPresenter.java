package org.pigisland.core.present.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.chart.CloseUp;
import org.pigisland.core.chart.RoundChart;
import org.pigisland.core.match.Frame;
import org.pigisland.core.match.HerdOrder;
import org.pigisland.core.match.Match;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Outcome;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Tap;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.model.village.VillagerView;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.IslandTexts;

/** The screen of a round. It takes the match's frames, the player's input and the time, and says what to show. */
public final class RoundPresenter {
    private static final double REFUSAL_SECONDS = 3.5;

    private final RoundOptions options;
    private final Moves moves;
    private final Messages texts;
    private final Consumer<Sound> speaker;
    private final Coach coach;
    private final RoundSounds sounds;
    private final Aiming aiming;
    private final @Nullable Tutor tutor;
    private Frame frame;
    private String briefing;
    private int chosen = IslandScene.NOBODY;
    private @Nullable Text cardRefusal;
    private double refusalSeconds;
    private Optional<Text> standIn = Optional.empty();
    private OptionalInt dragged = OptionalInt.empty();
    private Message shown = Message.NONE;

    public RoundPresenter(Frame first, RoundOptions options, Moves moves, Messages texts, Consumer<Sound> speaker) {
        this.options = options;
        this.moves = moves;
        this.texts = texts;
        this.speaker = speaker;
        frame = first;
        briefing = options.briefing();
        coach = new Coach(first, options, texts, speaker);
        sounds = new RoundSounds(first, options.place(), speaker);
        aiming = new Aiming(first, moves, options.thumbs(), texts);
        Tool toTeach = options.toTeach();
        tutor = toTeach == null ? null : new Tutor(toTeach, options.goodHerd());
    }

    /** Starts a match that is at hand. {@code watcher} gets its frames, and has to {@link #show} them. */
    public void start(Match match, Consumer<Frame> watcher) {
        if (tutor != null) {
            tutor.firstOrder().ifPresent(pigs -> match.keep(0, pigs));
        }
        if (waits() || match.round().paused()) {
            match.countdown().skip();
        }
        match.watch(watcher);
        match.publish();
    }

    public void show(Frame next) {
        if (next.waiting().size() > frame.waiting().size()) {
            speaker.accept(Sound.COUNT);
        }
        frame = next;
        for (Event event : next.events()) {
            event.when(Event.Refused.class, this::setback)
                    .when(Event.TooFull.class, this::showOnCard)
                    .when(Event.ToolUsed.class, used -> standIn.ifPresent(this::remark));
        }
        sounds.hear(next);
        coach.watch(next);
        aiming.show(next);
        if (tutor != null) {
            tutor.watch(next);
        }
    }

    /** Why the player's own move did nothing. */
    public void setback(Event event) {
        boolean herder = frame.snapshot().mode().hasHouseholds();
        speaker.accept(Sound.REFUSED);
        event.when(
                        Event.Refused.class,
                        refused -> remark(
                                herder && refused.reason() == Event.Refusal.NOT_IN_PACK
                                        ? Text.of("herder.noFood")
                                        : Text.of("refusal", refused.reason())))
                .when(Event.TooFull.class, full -> {
                    if (herder) {
                        remark(Text.of("herder.spendFirst", Math.ceil(full.staminaToSpend())));
                    }
                    showOnCard(full);
                });
    }

    private void showOnCard(Event.TooFull full) {
        if (full.villager() == chosen) {
            cardRefusal = Text.of("card.tooFull", Math.ceil(full.staminaToSpend()));
            refusalSeconds = REFUSAL_SECONDS;
        }
    }

    public void remark(Text remark) {
        coach.remark(texts.get(remark));
    }

    /** Shows the help of a part that was tapped. */
    public void explain(String help) {
        coach.remark(help);
    }

    /** Returns whether a message has gone, so that {@link #state} differs with no new frame. */
    public boolean pass(double seconds) {
        aiming.pass(seconds);
        refusalSeconds -= seconds;
        return coach.pass(seconds, shown);
    }

    /** Whether the round's clock waits for the player. */
    public boolean waits() {
        return !briefing.isEmpty() || (tutor != null && tutor.holdsClock());
    }

    /** Puts the briefing away. So does any move: whoever acts has read enough. */
    public void begin() {
        briefing = "";
    }

    public void tap(Tap tap) {
        if (options.place() == Frame.ONLOOKER) {
            return;
        } else if (tap.ordersHerd() && frame.hasOrders()) {
            // The order may be set while the briefing is being read.
            speaker.accept(Sound.COUNT);
            moves.tap(tap);
        } else if (tap == Tap.FEAST && frame.planning()) {
            moves.tap(tap);
        } else if (frame.running()
                && (frame.taps().contains(tap)
                        || (tap == Tap.FAST && frame.ownsTime())
                        || (tap == Tap.FINISH && mayFinish()))) {
            begin();
            if (tap.ordersHerd()) {
                speaker.accept(Sound.COUNT);
            }
            moves.tap(tap);
        }
    }

    private boolean mayFinish() {
        return frame.ownsTime() && frame.running() && frame.snapshot().canFinish();
    }

    /** Moves the order's line. No pig leaves for it until it is dropped. */
    public void dragOrder(double pigs) {
        if (frame.hasOrders() && frame.outcome() == null && options.place() != Frame.ONLOOKER) {
            dragged = OptionalInt.of((int) Math.round(Math.max(0, Math.min(pigs, Math.max(HerdOrder.MOST, order())))));
        }
    }

    public void dropOrder() {
        OptionalInt dropped = dragged;
        dragged = OptionalInt.empty();
        dropped.ifPresent(pigs -> {
            speaker.accept(Sound.COUNT);
            moves.keep(pigs);
        });
    }

    private int order() {
        return frame.seats().get(0).order();
    }

    /** The round's charts as they are shown beside it, with the herd order's line. */
    public RoundChart closeUp(RoundChart whole) {
        RoundChart close = frame.hasOrders()
                ? CloseUp.withOrder(whole, order(), dragged.orElse(order()), texts)
                : CloseUp.of(whole);
        Parameters rules = frame.snapshot().parameters();
        // An expedition's islands begin near that line, and one loss ends it.
        return rules.scoresHealing() && rules.on(Parameter.LOST_BELOW)
                ? CloseUp.withLostLine(close, rules.get(Parameter.LOST_BELOW), texts)
                : close;
    }

    /** Takes back an order of this pause, by its place among {@link RoundState#waiting}. */
    public void takeBack(int place) {
        if (frame.planning() && place >= 0 && place < frame.waiting().size()) {
            moves.takeBack(frame.waiting().get(place));
        }
    }

    public void takeBackLast() {
        takeBack(frame.waiting().size() - 1);
    }

    public Aiming aiming() {
        return aiming;
    }

    public void useTool() {
        if (frame.takesOrders()) {
            begin();
            // Asked now: by the time that the order has been followed, the chosen planter may be busy with it.
            standIn = aiming.standIn();
            aiming.use();
        }
    }

    /** Opens a villager's card, or closes it with {@link IslandScene#NOBODY}. A household's player has no say in the village, nor has an onlooker. */
    public void choose(int villager) {
        if (!frame.snapshot().mode().hasHouseholds() && options.place() != Frame.ONLOOKER && villager != chosen) {
            chosen = villager;
            refusalSeconds = 0;
            aiming.choosePlanter(villager);
        }
    }

    /** To the card before or after, by -1 or 1. */
    public void turnCard(int step) {
        choose(Math.floorMod(chosen + step, frame.snapshot().villagers().size()));
    }

    /** For the villager whose card is open. */
    public void eat(Food food, int count) {
        begin();
        moves.order(new Command.Eat(chosen, food, count), false);
    }

    /** Does what the open card offers as its remedy. */
    public void remedy() {
        if (chosen == IslandScene.NOBODY) {
            return;
        }
        Optional<Remedy> remedy = Remedy.of(frame.afterOrders().villagers().get(chosen), frame);
        remedy.map(Remedy::tap).ifPresent(this::tap);
        remedy.map(Remedy::command).ifPresent(command -> {
            begin();
            moves.order(command, false);
        });
    }

    public void give(Charm charm) {
        begin();
        moves.order(new Command.GiveCharm(chosen, charm), false);
    }

    /** The hints that have been given by now, in this round or before. */
    public Set<String> hintsSeen() {
        return coach.hintsSeen();
    }

    public RoundState state() {
        Snapshot now = frame.snapshot();
        List<VillagerView> villagers = frame.afterOrders().villagers();
        int place = options.place();
        boolean seated = place != Frame.ONLOOKER;
        boolean households = now.mode().hasHouseholds();
        Integer score = !seated
                ? null
                : (Integer)
                        (households
                                ? now.households().get(place).earnings().score()
                                : now.vitals().points());
        Tutor.Line lesson = tutor == null || !briefing.isEmpty()
                ? Tutor.Line.NONE
                : tutor.line(frame, aiming.inHand(), options.thumbs(), texts);
        shown = briefing.isEmpty() || frame.planning() ? coach.message(lesson.message()) : Message.NONE;
        return new RoundState(
                HudFigure.of(frame, score, options.hints(), texts),
                TimeStrip.of(frame, texts),
                IslandNews.of(frame.picture(), texts).withoutWeather(),
                Banner.of(frame, texts),
                briefing,
                shown,
                GoalRow.of(now, texts),
                IslandTexts.starLost(now).map(texts::get).orElse(""),
                seated ? ActionButton.of(frame, place, texts) : List.of(),
                seated && frame.hasOrders()
                        ? OrderState.of(frame, dragged.orElse(order()), lesson.aboutOrder(), texts)
                        : null,
                frame.ownsTime() ? ActionButton.of(Tap.FAST, frame, place, texts) : null,
                mayFinish() ? ActionButton.of(Tap.FINISH, frame, place, texts) : null,
                frame.planning(),
                frame.planning()
                        ? frame.waiting().stream()
                                .map(order -> WaitingRow.of(order, texts))
                                .toList()
                        : List.of(),
                aiming.state(),
                households
                        ? List.of()
                        : villagers.stream()
                                .map(each -> VillagerChip.of(each, now, texts))
                                .toList(),
                chosen == IslandScene.NOBODY
                        ? null
                        : VillagerCard.of(villagers.get(chosen), frame, refusalSeconds > 0 ? cardRefusal : null, texts),
                households && seated ? HouseholdState.of(frame, place, options.names(), texts) : null,
                lesson.arrow(),
                frame.outcome() == Outcome.COLLAPSED);
    }
}
