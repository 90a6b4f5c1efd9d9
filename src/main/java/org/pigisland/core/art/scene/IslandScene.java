package org.pigisland.core.art.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.DogArt;
import org.pigisland.core.art.PigArt;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.VillagerArt;
import org.pigisland.core.art.ground.Coast;
import org.pigisland.core.art.ground.LandCover;
import org.pigisland.core.art.ground.Landscape;
import org.pigisland.core.art.ground.Scenery;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Points;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.WaitingOrder;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.village.VillagerView;

/** All that stands on the island or floats over it, through one unbroken stretch of a run. Times are the picture's own. */
public final class IslandScene {
    public static final int NOBODY = -1;

    private static final Point UPWARDS = new Point(0, -0.5);

    private final boolean crowd;
    private final Creatures creatures;
    private final Effects effects = new Effects();
    private final LandCover cover;
    private final HealingPreview preview = new HealingPreview();
    private final SpreadArrows arrows = new SpreadArrows();
    private final List<Point> fencePosts;
    private IntPredicate signed = household -> true;
    private Snapshot snapshot;
    private @Nullable Woods woods;
    private @Nullable Wildlife wildlife;
    private @Nullable LandSigns signs;
    private @Nullable Aim aim;
    private List<WaitingOrder> waiting = List.of();
    private @Nullable Spot pointedAt;
    private double collapsedAt = Double.NaN;

    public IslandScene(Snapshot first, double seconds) {
        snapshot = first;
        crowd = first.parameters().aboutPopulations();
        cover = new LandCover(first);
        creatures = new Creatures(crowd);
        fencePosts = first.plots() == null ? List.of() : Fences.posts(first.plots());
        creatures.follow(first, seconds);
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** What the ground is to show. */
    public LandCover cover() {
        return cover;
    }

    @SuppressWarnings("ReferenceEquality") // A view hands the same snapshot on until the next tick.
    public void follow(Snapshot next, double seconds) {
        if (next != snapshot) {
            cover.follow(next);
            signs = null;
        }
        snapshot = next;
        creatures.follow(next, seconds);
    }

    /** Shows what an event looks like. */
    public void answer(Event event, Landscape landscape, double now) {
        Coast coast = landscape.coast();
        event.when(Event.LitterBorn.class, born -> celebrate(born.mother(), now))
                .when(Event.PigArrived.class, arrived -> creatures.arrived(arrived.pig(), coast, now))
                .when(Event.PigDied.class, died -> fadePig(creatures.sized(died.pig()), now))
                .when(Event.PigCaught.class, caught -> raiseDust(caught.pig(), now))
                .when(
                        Event.PigHarvested.class,
                        taken -> harvest(
                                creatures.sized(taken.pig()),
                                landscape.scenery().hearth(),
                                now))
                .when(Event.PupBorn.class, born -> celebrate(born.pup(), now))
                .when(Event.DogArrived.class, arrived -> raiseDust(arrived.dog(), now))
                .when(Event.DogGone.class, gone -> fadeDog(creatures.sized(gone.dog()), now))
                .when(Event.PigRemoved.class, gone -> burstOver(gone.pig(), 0.6, Sprites.DUST, now))
                .when(Event.PigSent.class, sent -> send(creatures.sized(sent.pig()), coast, now))
                .when(Event.FeastHeld.class, held -> feast(held.pigs(), landscape.scenery(), now))
                .when(Event.Ate.class, ate -> creatures.ate(ate.villager(), now))
                .when(
                        Event.Planted.class,
                        planted ->
                                effects.burst(planted.spot().x(), planted.spot().y() - 0.8, now, Sprites.SPARKLE))
                .when(Event.BowledOver.class, bowled -> {
                    VillagerView villager = snapshot.villagers().get(bowled.villager());
                    effects.burst(villager.x(), villager.y() - 2.4, now, Sprites.SPARKLE);
                })
                .when(Event.VillagerLeft.class, gone -> leave(gone, coast, now));
    }

    /** Which households' pigs carry their sign, and have their points shown. */
    public void showSigns(IntPredicate households) {
        signed = households;
    }

    public void showAim(@Nullable Aim newAim) {
        aim = newAim;
    }

    public void showWaiting(List<WaitingOrder> orders) {
        waiting = orders;
    }

    /** Puts an arrow over a spot, or takes it away. */
    public void pointAt(@Nullable Spot spot) {
        pointedAt = spot;
    }

    public void collapse(double seconds) {
        collapsedAt = seconds;
    }

    public Optional<Integer> villagerAt(Point point) {
        return creatures.villagerAt(point);
    }

    /** With {@code landView}, no tree or hut hides the ground. {@code chosen} is the villager who gets a ring. */
    public void draw(Landscape landscape, Brush brush, boolean landView, int chosen, Moment now) {
        Scenery scenery = landscape.scenery();
        if (woods == null || wildlife == null) {
            woods = new Woods(scenery, snapshot.land().island());
            wildlife = new Wildlife(landscape.habitats());
        }
        LandSigns onLand = signs;
        if (onLand == null) {
            onLand = new LandSigns(snapshot, cover.sores());
            signs = onLand;
            woods.follow(snapshot.land(), cover, creatures.sleepers());
            wildlife.follow(snapshot, cover, now.seconds());
            if (LandSigns.warns(snapshot)) {
                arrows.follow(snapshot, cover.sores());
            }
        }
        Sky.drawRipples(landscape.coast(), brush, now.stepped(6));
        List<DepthItem> standing = new ArrayList<>();
        if (!landView) {
            wildlife.addTo(standing, brush, now);
            Harbour.drawGround(scenery, snapshot, brush, now);
            onLand.drawLow(brush);
        }
        fencePosts.forEach(post -> standing.add(new DepthItem(post.y(), () -> brush.draw(Sprites.FENCE_POST, post))));
        creatures.addTo(standing, brush, now);
        standing.sort(Comparator.comparingDouble(DepthItem::y));
        if (landView) {
            standing.forEach(each -> each.drawing().run());
        } else {
            woods.drawAmong(standing, brush);
        }
        onLand.drawHigh(brush, now.stepped(12));
        arrows.draw(brush, now);
        creatures.drawRing(chosen, brush, now);
        Harbour.drawFeast(scenery, snapshot, brush, now);
        Sky.drawClouds(snapshot.vitals().rain() * (1 - cover.drought()), wildlife.rainbow(now), brush, now.stepped(15));
        Sky.drawDrought(cover.drought(), snapshot.land().island(), brush, now.stepped(12));
        creatures.drawOwners(signed, brush, now);
        creatures.drawSigns(brush, now);
        OrderGhosts.draw(waiting, creatures, snapshot, brush, now);
        if (aim != null) {
            aim.draw(creatures, snapshot, brush, now);
            preview.draw(aim, snapshot, brush);
        }
        if (pointedAt != null) {
            brush.draw(
                    Sprites.ARROW,
                    pointedAt.x(),
                    pointedAt.y() - 2.2 - 0.6 * Math.abs(Math.sin(4 * now.idleSeconds())));
        }
        effects.draw(brush, now);
        if (!Double.isNaN(collapsedAt)) {
            Sky.drawDust(now.seconds() - collapsedAt, brush, now);
        }
    }

    private void burstOver(AnimalView animal, double height, Sprite piece, double now) {
        effects.burst(animal.x(), animal.y() - height, now, piece);
    }

    /** In a crowd, births are so many that their hearts would hide all else. */
    private void celebrate(AnimalView animal, double now) {
        if (!crowd) {
            burstOver(animal, 1.6, Sprites.HEART, now);
        }
    }

    /** Among small animals, one puff is enough. */
    private void raiseDust(AnimalView animal, double now) {
        if (crowd) {
            effects.fade(Sprites.DUST, animal.x(), animal.y() - 0.4, UPWARDS, now);
        } else {
            burstOver(animal, 0.6, Sprites.DUST, now);
        }
    }

    private void fadePig(AnimalView pig, double now) {
        effects.fade(Sprites.pig(pig, PigArt.Pose.STAND, creatures.pigFacedLeft(pig)), pig.x(), pig.y(), UPWARDS, now);
    }

    private void fadeDog(AnimalView dog, double now) {
        effects.fade(Sprites.dog(dog, DogArt.Pose.LIE, creatures.dogFacedLeft(dog)), dog.x(), dog.y(), UPWARDS, now);
    }

    /** The pig trots off towards the village. */
    private void harvest(AnimalView pig, Point hearth, double now) {
        Point way = hearth.add(-pig.x(), -pig.y());
        effects.fade(
                Sprites.pig(pig, PigArt.Pose.TROT_OUT, way.x() < 0),
                pig.x(),
                pig.y(),
                way.multiply(3 / Math.max(3, way.length())),
                now);
        burstOver(pig, 1.6, Sprites.SPARKLE, now);
    }

    private void leave(Event.VillagerLeft gone, Coast coast, double now) {
        Function<Boolean, Sprite> walker = left -> Sprites.villager(gone.villager(), VillagerArt.Pose.STEP_OUT, left);
        effects.depart(gone.x(), gone.y(), coast, now, 5, Sprites.leaver(gone.villager()), walker);
    }

    private void send(AnimalView pig, Coast coast, double now) {
        Function<Boolean, Sprite> trotter = left -> Sprites.pig(pig, PigArt.Pose.TROT_OUT, left);
        effects.depart(pig.x(), pig.y(), coast, now, 2.2, Sprites.CANOE_WITH_PIG, trotter);
        effects.burst(pig.x(), pig.y(), now, Sprites.DUST);
        if (pig.owner() == AnimalView.NO_OWNER ? !snapshot.mode().hasHouseholds() : signed.test(pig.owner())) {
            showPoints(Points.PER_PIG_SENT, pig.x(), pig.y() - 2, 1.8, now);
        }
    }

    private void feast(List<AnimalView> pigs, Scenery scenery, double now) {
        Point hearth = scenery.hearth();
        pigs.forEach(pig -> burstOver(pig, 0.8, Sprites.SPARKLE, now));
        showPoints(pigs.size() * Points.PER_PIG_FEASTED, hearth.x(), hearth.y() - 5, 3, now);
    }

    /** Where healing is the score, pigs earn none. */
    private void showPoints(int points, double x, double y, double size, double now) {
        if (!snapshot.parameters().scoresHealing()) {
            effects.rise(points, x, y, size, now);
        }
    }
}
