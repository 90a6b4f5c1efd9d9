package org.pigisland.core.art.scene;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.DogArt;
import org.pigisland.core.art.PigArt;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.VillagerArt;
import org.pigisland.core.art.ground.Coast;
import org.pigisland.core.model.Player;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.herd.Gait;
import org.pigisland.core.model.household.HouseholdView;
import org.pigisland.core.model.village.Activity;
import org.pigisland.core.model.village.Badge;
import org.pigisland.core.model.village.HungerLevel;
import org.pigisland.core.model.village.VillagerView;

/** Draws the pigs, the dogs and the villagers, moving smoothly between ticks. */
final class Creatures {
    private static final double POP_SECONDS = 0.4;
    private static final double MEAL_SECONDS = 0.6;
    private static final double LONG_AGO = -100;
    private static final double CROWD_SCALE = 0.65;

    /** Where a tile has fewer points than this, as on a phone, wild dogs are marked, unless they are so many that they show anyway. */
    private static final double SMALL_TILE = 10;

    private static final int MOST_PAWS = 20;
    static final List<PigArt.Pose> TROT =
            List.of(PigArt.Pose.TROT_OUT, PigArt.Pose.STAND, PigArt.Pose.TROT_IN, PigArt.Pose.STAND);
    static final List<PigArt.Pose> ROOTING = List.of(
            PigArt.Pose.ROOT_HIGH,
            PigArt.Pose.ROOT_LOW,
            PigArt.Pose.ROOT_HIGH,
            PigArt.Pose.ROOT_LOW,
            PigArt.Pose.ROOT_HIGH,
            PigArt.Pose.STAND,
            PigArt.Pose.STAND,
            PigArt.Pose.STAND);
    private static final List<DogArt.Pose> DOG_TROT =
            List.of(DogArt.Pose.TROT_OUT, DogArt.Pose.STAND, DogArt.Pose.TROT_IN, DogArt.Pose.STAND);
    private static final List<DogArt.Pose> DOG_RUN =
            List.of(DogArt.Pose.LEAP, DogArt.Pose.LEAP, DogArt.Pose.TROT_OUT, DogArt.Pose.GATHER);
    private static final List<DogArt.Pose> DOG_SNIFF = List.of(DogArt.Pose.STAND, DogArt.Pose.SNIFF);
    private static final List<DogArt.Pose> DOG_REST = List.of(DogArt.Pose.LIE, DogArt.Pose.WAG);
    static final List<VillagerArt.Pose> WALK = List.of(
            VillagerArt.Pose.STEP_OUT, VillagerArt.Pose.STAND, VillagerArt.Pose.STEP_IN, VillagerArt.Pose.STAND);
    static final List<VillagerArt.Pose> CHOP = List.of(VillagerArt.Pose.AXE_UP, VillagerArt.Pose.AXE_DOWN);

    static final List<VillagerArt.Pose> DIG = List.of(VillagerArt.Pose.DIG_HIGH, VillagerArt.Pose.DIG_LOW);

    private final double scale;
    private final Arrivals arrivals = new Arrivals();
    private Map<Integer, Track> pigTracks = new HashMap<>();
    private Map<Integer, Track> dogTracks = new HashMap<>();
    private Map<Integer, Track> lastPigTracks = Map.of();
    private Map<Integer, Track> lastDogTracks = Map.of();
    private final Map<Integer, Track> villagerTracks = new HashMap<>();
    private final Map<Integer, Double> ateAt = new HashMap<>();
    private List<AnimalView> pigs = List.of();
    private List<AnimalView> dogs = List.of();
    private List<VillagerView> villagers = List.of();
    private int tick = -1;
    private int households;

    /** A {@code crowd} of animals is drawn smaller, or it would hide the land. */
    Creatures(boolean crowd) {
        scale = crowd ? CROWD_SCALE : 1;
    }

    /** At the size in which it is drawn. */
    AnimalView sized(AnimalView animal) {
        return scale == 1 ? animal : animal.scaled(scale);
    }

    void follow(Snapshot snapshot, double seconds) {
        boolean moved = snapshot.vitals().tick() != tick;
        double appearedAt = tick < 0 ? LONG_AGO : seconds;
        lastPigTracks = pigTracks;
        lastDogTracks = dogTracks;
        pigTracks = follow(pigTracks, snapshot.pigs(), moved, appearedAt);
        dogTracks = follow(dogTracks, snapshot.dogs(), moved, appearedAt);
        List<VillagerView> people = Stream.concat(
                        snapshot.villagers().stream(),
                        snapshot.households().stream().map(HouseholdView::herder))
                .toList();
        for (VillagerView villager : people) {
            villagerTracks.compute(
                    villager.id(), (id, track) -> follow(track, id, villager.x(), villager.y(), moved, LONG_AGO));
        }
        pigs = snapshot.pigs().stream().map(this::sized).toList();
        dogs = snapshot.dogs().stream().map(this::sized).toList();
        households = snapshot.households().size();
        villagers = people.stream().filter(VillagerView::present).toList();
        tick = snapshot.vitals().tick();
    }

    private static Map<Integer, Track> follow(
            Map<Integer, Track> before, List<AnimalView> animals, boolean moved, double appearedAt) {
        Map<Integer, Track> tracks = new HashMap<>();
        for (AnimalView each : animals) {
            tracks.put(each.id(), follow(before.get(each.id()), each.id(), each.x(), each.y(), moved, appearedAt));
        }
        return tracks;
    }

    private static Track follow(@Nullable Track track, int id, double x, double y, boolean moved, double appearedAt) {
        if (track == null) {
            return new Track(id, new Point(x, y), appearedAt);
        } else if (moved) {
            track.moveTo(new Point(x, y));
        }
        return track;
    }

    void arrived(AnimalView pig, Coast coast, double seconds) {
        arrivals.add(pig, coast, seconds);
    }

    void ate(int villager, double seconds) {
        ateAt.put(villager, seconds);
    }

    void addTo(List<DepthItem> scene, Brush brush, Moment now) {
        for (AnimalView pig : pigs) {
            Track track = Objects.requireNonNull(pigTracks.get(pig.id()));
            scene.add(new DepthItem(track.at(now).y(), () -> drawPig(pig, track, brush, now)));
        }
        for (AnimalView dog : dogs) {
            Track track = Objects.requireNonNull(dogTracks.get(dog.id()));
            Sprite sprite = Sprites.dog(dog, pose(dog, now), track.facesLeft());
            scene.add(new DepthItem(track.at(now).y(), () -> drawPoppingUp(sprite, track, brush, now)));
        }
        for (VillagerView villager : villagers) {
            Track track = trackOf(villager);
            Sprite sprite = Sprites.villager(villager.id(), pose(villager, now), track.facesLeft());
            scene.add(new DepthItem(track.at(now).y(), () -> brush.draw(sprite, track.at(now))));
        }
    }

    /** Where villagers lie asleep. */
    List<Point> sleepers() {
        return villagers.stream()
                .filter(villager -> villager.activity() == Activity.SLEEPING)
                .map(villager -> new Point(villager.x(), villager.y()))
                .toList();
    }

    private void drawPig(AnimalView pig, Track track, Brush brush, Moment now) {
        Point place = track.at(now);
        if (arrivals.draw(pig, place, brush, now)) {
            return;
        }
        PigArt.Pose pose =
                pig.gait() == Gait.WALKING ? now.frameOf(TROT, 10, pig.id()) : now.frameOf(ROOTING, 4, pig.id());
        drawPoppingUp(Sprites.pig(pig, pose, track.facesLeft()), track, brush, now);
    }

    private static DogArt.Pose pose(AnimalView dog, Moment now) {
        return switch (dog.gait()) {
            case STANDING -> now.frameOf(DOG_SNIFF, 3, dog.id());
            case WALKING -> now.frameOf(DOG_TROT, 10, dog.id());
            case RUNNING -> now.frameOf(DOG_RUN, 12, dog.id());
            case LYING -> now.frameOf(DOG_REST, 4, dog.id());
        };
    }

    /** An animal that has just appeared grows to its size. */
    private static void drawPoppingUp(Sprite sprite, Track track, Brush brush, Moment now) {
        Point place = track.at(now);
        double grown = now.calm() ? 1 : Math.min(1, track.age(now.seconds()) / POP_SECONDS);
        double size = grown == 1 ? 1 : 0.3 + 0.7 * grown + 0.4 * Math.sin(Math.PI * grown);
        brush.draw(sprite, place.x(), place.y(), size);
    }

    private VillagerArt.Pose pose(VillagerView villager, Moment now) {
        double pace = villager.body().badges().contains(Badge.STARVING) ? 0.5 : 1;
        if (villager.activity() == Activity.SLEEPING) {
            return VillagerArt.Pose.SLEEP;
        } else if (now.seconds() - ateAt.getOrDefault(villager.id(), LONG_AGO) < MEAL_SECONDS) {
            return VillagerArt.Pose.EAT;
        } else if (villager.activity() == Activity.HERDING) {
            return VillagerArt.Pose.STAND;
        } else if (villager.activity() == Activity.PLANTING) {
            return now.frameOf(DIG, 5 * pace, villager.id());
        }
        return villager.activity() == Activity.WALKING
                ? now.frameOf(WALK, 10 * pace, villager.id())
                : now.frameOf(CHOP, 4.5 * pace, villager.id());
    }

    /** Bubbles, smoke and the paws over wild dogs, which no tree may hide. */
    void drawSigns(Brush brush, Moment now) {
        if (brush.projection().tile() < SMALL_TILE * brush.projection().density() && dogs.size() <= MOST_PAWS) {
            for (AnimalView dog : dogs) {
                if (dog.owner() != AnimalView.CREW) {
                    Point place =
                            Objects.requireNonNull(dogTracks.get(dog.id())).at(now);
                    brush.draw(Sprites.PAW, place.x(), place.y() - 1 - 2 * dog.size());
                }
            }
        }
        for (VillagerView villager : villagers) {
            double x = trackOf(villager).at(now).x();
            double y = trackOf(villager).at(now).y();
            boolean asleep = villager.activity() == Activity.SLEEPING;
            if (villager.activity() == Activity.CLEARING) {
                for (int puff = 0; puff < 3; puff++) {
                    double rise = (now.idleSeconds() * 0.8 + puff / 3.0) % 1;
                    double drift = (puff - 1) * 1.3 + rise * 0.6;
                    brush.faded(0.85 * (1 - rise), () -> brush.draw(Sprites.SMOKE, x + drift, y - 0.6 - 2.6 * rise));
                }
            }
            if (villager.body().hunger() != HungerLevel.NONE
                    && (!asleep || villager.body().hunger().hungryOrWorse())) {
                brush.draw(Sprites.hunger(villager.body().hunger()), x, y - (asleep ? 1.2 : 2.9));
            } else if (asleep) {
                brush.draw(Sprites.SLEEP, x + 0.2, y - 1.1 - 0.15 * Math.sin(2 * now.idleSeconds() + villager.id()));
            }
        }
    }

    /** Whose pigs and herders are whose. */
    void drawOwners(IntPredicate signed, Brush brush, Moment now) {
        for (AnimalView pig : pigs) {
            if (pig.owner() != AnimalView.NO_OWNER && signed.test(pig.owner())) {
                Track track = Objects.requireNonNull(pigTracks.get(pig.id()));
                brush.draw(Sprites.SIGNS[pig.owner()], track.at(now).add(0, -2.3 * pig.size()));
            }
        }
        IntStream.range(0, households).filter(signed).forEach(household -> {
            Track track = Objects.requireNonNull(villagerTracks.get(new Player(household).herder()));
            brush.draw(Sprites.BANNERS[household], track.at(now).add(track.facesLeft() ? -1 : 1, 0));
        });
    }

    void drawRing(int chosen, Brush brush, Moment now) {
        villagers.stream()
                .filter(villager -> villager.id() == chosen)
                .map(this::trackOf)
                .forEach(track -> brush.draw(Sprites.RING, track.at(now)));
    }

    /** Whether an animal faced left when it was last seen. It may have gone in the last tick. */
    boolean pigFacedLeft(AnimalView pig) {
        return facedLeft(lastPigTracks.get(pig.id()));
    }

    boolean dogFacedLeft(AnimalView dog) {
        return facedLeft(lastDogTracks.get(dog.id()));
    }

    private static boolean facedLeft(@Nullable Track track) {
        return track != null && track.facesLeft();
    }

    Optional<Point> placeOfPig(int id, Moment now) {
        return Optional.ofNullable(pigTracks.get(id)).map(track -> track.at(now));
    }

    Optional<Point> placeOfVillager(int id, Moment now) {
        return Optional.ofNullable(villagerTracks.get(id)).map(track -> track.at(now));
    }

    /** The villager whose body is nearest a point, if one is within a pointer's reach. */
    Optional<Integer> villagerAt(Point point) {
        ToDoubleFunction<VillagerView> distance = villager -> point.distance(villager.x(), villager.y() - 1.2);
        return villagers.stream()
                .filter(villager -> distance.applyAsDouble(villager) < 2.2)
                .min(Comparator.comparingDouble(distance))
                .map(VillagerView::id);
    }

    private Track trackOf(VillagerView villager) {
        return Objects.requireNonNull(villagerTracks.get(villager.id()));
    }
}
