package org.pigisland.core.art.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pigisland.core.art.DogArt;
import org.pigisland.core.art.Figure;
import org.pigisland.core.art.HouseholdArt;
import org.pigisland.core.art.PigArt;
import org.pigisland.core.art.Plants;
import org.pigisland.core.art.PropArt;
import org.pigisland.core.art.SignArt;
import org.pigisland.core.art.ToolArt;
import org.pigisland.core.art.TreeArt;
import org.pigisland.core.art.VillagerArt;
import org.pigisland.core.art.WildlifeArt;
import org.pigisland.core.art.ground.Scenery;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.village.HungerLevel;

/** Every figure that stands on the island or floats over it. */
public final class Sprites {
    private static final int PIG_SIZES = 8;
    private static final double SMALLEST_PIG = 0.5;

    /** From a pup in a crowd to a grown dog among few animals. */
    private static final double[] DOG_SIZES = {0.5, 0.68, 0.9, 1.05};

    private static final double[] PROP_SIZES = {0.86, 1, 1.14};

    /** Filled while the constants below are made, and never after. */
    private static final List<Sprite> ALL = new ArrayList<>();

    private static final Sprite[][] PIGS = IntStream.range(0, 2 * PIG_SIZES)
            .boxed()
            .flatMap(look -> Arrays.stream(PigArt.Pose.values())
                    .map(pose -> PigArt.pig(pose, look >= PIG_SIZES).scaled(SMALLEST_PIG + 0.1 * (look % PIG_SIZES))))
            .map(Sprites::addBothWays)
            .toArray(Sprite[][]::new);
    private static final Sprite[][] DOGS = IntStream.range(0, 2 * DOG_SIZES.length)
            .boxed()
            .flatMap(look -> Arrays.stream(DogArt.Pose.values())
                    .map(pose -> DogArt.dog(pose, look >= DOG_SIZES.length)
                            .rimmed(1.3, "#ffffff")
                            .scaled(DOG_SIZES[look % DOG_SIZES.length])))
            .map(Sprites::addBothWays)
            .toArray(Sprite[][]::new);
    private static final Sprite[][] HERDING_DOG = Arrays.stream(DogArt.Pose.values())
            .map(pose -> addBothWays(DogArt.herdingDog(pose).scaled(1.05)))
            .toArray(Sprite[][]::new);
    private static final Sprite[][] VILLAGERS = IntStream.range(0, VillagerArt.LOOKS)
            .boxed()
            .flatMap(id -> Arrays.stream(VillagerArt.Pose.values())
                    .map(pose -> VillagerArt.villager(id, pose).scaled(1.08)))
            .map(Sprites::addBothWays)
            .toArray(Sprite[][]::new);
    private static final Sprite[][] LEAVERS = IntStream.range(0, VillagerArt.LOOKS)
            .mapToObj(PropArt::canoeWithVillager)
            .map(Sprites::addBothWays)
            .toArray(Sprite[][]::new);
    private static final Sprite[][][] TREES = trees();
    private static final Sprite[] CRAGS = addSizes(PropArt.crag(), 0.5, 0.85, 1.25);
    private static final Sprite[] TUFTS = addSizes(TreeArt.tuft(), 0.8, 1, 1.2);
    static final Sprite[][] FLOWERS = IntStream.range(0, WildlifeArt.FLOWERS)
            .mapToObj(kind -> addSizes(WildlifeArt.flowers(kind), 0.4, 0.7, 1.05, 0.88))
            .toArray(Sprite[][]::new);

    /** By kind, pose and side. */
    static final Sprite[][][] SONGBIRDS = IntStream.range(0, WildlifeArt.SONGBIRDS)
            .mapToObj(kind -> Arrays.stream(WildlifeArt.BirdPose.values())
                    .map(pose -> addBothWays(WildlifeArt.songbird(kind, pose).scaled(0.88)))
                    .toArray(Sprite[][]::new))
            .toArray(Sprite[][][]::new);

    static final Sprite[][] BUTTERFLIES = IntStream.range(0, WildlifeArt.BUTTERFLIES)
            .mapToObj(
                    kind -> new Sprite[] {add(WildlifeArt.butterfly(kind, 1)), add(WildlifeArt.butterfly(kind, 0.45))})
            .toArray(Sprite[][]::new);
    static final Sprite[][] SHOALS = IntStream.range(0, WildlifeArt.SHOALS)
            .mapToObj(kind -> addBothWays(WildlifeArt.shoal(kind)))
            .toArray(Sprite[][]::new);
    static final Sprite[][] TURTLES = {addBothWays(WildlifeArt.turtle(0)), addBothWays(WildlifeArt.turtle(28))};

    /** From the start of a leap to its end. */
    static final Sprite[][] DOLPHINS = IntStream.rangeClosed(-3, 3)
            .mapToObj(step -> addBothWays(WildlifeArt.dolphin(step * 17)))
            .toArray(Sprite[][]::new);

    static final Sprite SPLASH = add(WildlifeArt.splash());
    static final Sprite WHALE = add(WildlifeArt.whale());
    static final Sprite SPOUT = add(WildlifeArt.spout());
    private static final Sprite[] HUNGER = Arrays.stream(HungerLevel.values())
            .map(SignArt::hunger)
            .map(Sprites::add)
            .toArray(Sprite[]::new);
    static final Sprite[] FIRE = DoubleStream.of(-1, 0, 1, 0.3)
            .mapToObj(PropArt::fire)
            .map(flame -> add(flame.scaled(1.25)))
            .toArray(Sprite[]::new);
    static final Sprite[] CLOUDS = addSizes(SignArt.cloud(), 0.4, 0.55, 0.7, 0.85, 1, 1.15);
    static final Sprite[] SIGNS = IntStream.range(0, Setup.MOST_HOUSEHOLDS)
            .mapToObj(household -> add(HouseholdArt.sign(household).scaled(0.9)))
            .toArray(Sprite[]::new);

    static final Sprite[] BANNERS = IntStream.range(0, Setup.MOST_HOUSEHOLDS)
            .mapToObj(household -> add(HouseholdArt.banner(household)))
            .toArray(Sprite[]::new);

    static final Sprite FENCE_POST = add(HouseholdArt.fencePost());
    static final Sprite[] CANOE_WITH_PIG = addBothWays(PropArt.canoeWithPig().scaled(1.1));
    static final Sprite HUT = add(PropArt.hut());
    static final Sprite HEARTH = add(PropArt.hearth());
    static final Sprite JETTY = add(PropArt.jetty());
    static final Sprite GARLANDS = add(PropArt.garlands().scaled(1.2));
    static final Sprite CANOE = add(PropArt.canoe().scaled(0.72));
    static final Sprite PAW = add(SignArt.paw().scaled(1.25));
    static final Sprite SLEEP = add(SignArt.sleep());
    static final Sprite RAINDROPS = add(SignArt.raindrops());
    static final Sprite SUN = add(SignArt.blazingSun());
    static final Sprite HEAT = add(SignArt.heat());
    static final Sprite RAINBOW = add(SignArt.rainbow());
    static final Sprite DUST = add(SignArt.puff("#f1e4c8"));
    static final Sprite SMOKE = add(SignArt.puff("#6f6660"));
    static final Sprite SPARKLE = add(SignArt.star(true).scaled(0.4));
    static final Sprite HEART = add(SignArt.heart());
    static final Sprite RING = add(SignArt.ring());
    static final Sprite RIPPLE = add(SignArt.ripple());
    static final Sprite[] SEEDLINGS = addSizes(ToolArt.seedling(), 0.55, 0.8, 1.05);
    static final Sprite[] GULL = {add(WildlifeArt.gull(true)), add(WildlifeArt.gull(false))};
    static final Sprite[] RAFT = addBothWays(ToolArt.raft());
    static final Sprite HAND = add(ToolArt.hand().scaled(1.15));
    static final Sprite[] TOOLS =
            Arrays.stream(Tool.values()).map(tool -> add(ToolArt.icon(tool))).toArray(Sprite[]::new);
    static final Sprite MEAL = add(HouseholdArt.meal());
    static final Sprite CHARM = add(SignArt.star(true).scaled(0.8));
    static final Sprite ARROW = add(ToolArt.arrow());
    static final Sprite REST_POST = add(ToolArt.post("#3aa7f0"));
    static final Sprite PLANT_POST = add(ToolArt.post("#9bea5c").scaled(1.3));
    static final Sprite GROVE_POST = add(ToolArt.post("#ffc933"));
    static final Sprite GROVE_STONE = add(ToolArt.groveStone());
    static final Sprite NEARLY_SORE = add(ToolArt.nearlySore());

    /** Clockwise from the east. */
    static final Sprite[] SPREAD_ARROWS = IntStream.range(0, 8)
            .mapToObj(way -> add(ToolArt.spreadArrow(45 * way)))
            .toArray(Sprite[]::new);

    static final Sprite[] HEAL_MARKS = addSizes(ToolArt.healMark(), 0.45, 0.68, 0.92);
    static final Sprite STORM_CLOUD = add(SignArt.stormCloud());
    static final Sprite LIGHTNING = add(ToolArt.lightning());

    private Sprites() {}

    /** In the order of their numbers. */
    public static List<Sprite> all() {
        return Collections.unmodifiableList(ALL);
    }

    /** All but the trees that do not grow on an island, and the dogs if it has none. */
    public static List<Sprite> likelyOn(Island island, boolean dogs) {
        Plants plants = Plants.of(island.look());
        List<TreeArt.Kind> growing = new ArrayList<>(plants.trees());
        growing.add(plants.shoreTree());
        island.grove().limit(1).forEach(tile -> growing.add(TreeArt.Kind.GROVE));
        Set<Sprite> unlikely = new HashSet<>();
        Stream.of(TREES).flatMap(Stream::of).flatMap(Stream::of).forEach(unlikely::add);
        growing.forEach(
                kind -> Stream.of(TREES[kind.ordinal()]).flatMap(Stream::of).forEach(unlikely::remove));
        if (!dogs) {
            Stream.of(DOGS, HERDING_DOG).flatMap(Stream::of).flatMap(Stream::of).forEach(unlikely::add);
        }
        return ALL.stream().filter(sprite -> !unlikely.contains(sprite)).toList();
    }

    private static Sprite add(Figure figure) {
        return add(figure, false);
    }

    private static Sprite add(Figure figure, boolean mirrored) {
        Sprite sprite = new Sprite(ALL.size(), figure, mirrored);
        ALL.add(sprite);
        return sprite;
    }

    private static Sprite[] addSizes(Figure figure, double... sizes) {
        return Arrays.stream(sizes).mapToObj(size -> add(figure.scaled(size))).toArray(Sprite[]::new);
    }

    /** By kind, stage and size. Kinds that look alike when worn share those sprites. */
    private static Sprite[][][] trees() {
        Sprite[][][] trees = new Sprite[TreeArt.Kind.values().length][TreeArt.Stage.values().length][];
        for (TreeArt.Kind kind : TreeArt.Kind.values()) {
            for (TreeArt.Stage stage : TreeArt.Stage.values()) {
                trees[kind.ordinal()][stage.ordinal()] = stage.fullCrown() || kind.whenWorn() == kind
                        ? addSizes(TreeArt.tree(kind, stage), PROP_SIZES)
                        : trees[kind.whenWorn().ordinal()][stage.ordinal()];
            }
        }
        return trees;
    }

    /** Facing right at index 0, and left at index 1. */
    private static Sprite[] addBothWays(Figure figure) {
        return new Sprite[] {add(figure), add(figure.mirrored(), true)};
    }

    static Sprite pig(AnimalView pig, PigArt.Pose pose, boolean left) {
        int look = (int) Math.round((pig.size() - SMALLEST_PIG) * 10) + (pig.id() % 4 == 3 ? PIG_SIZES : 0);
        return PIGS[look * PigArt.Pose.values().length + pose.ordinal()][left ? 1 : 0];
    }

    static Sprite dog(AnimalView dog, DogArt.Pose pose, boolean left) {
        if (dog.owner() == AnimalView.CREW) {
            return HERDING_DOG[pose.ordinal()][left ? 1 : 0];
        }
        int look = (dog.size() < 0.45 ? 0 : dog.size() < 0.58 ? 1 : dog.size() < 0.8 ? 2 : 3)
                + (dog.id() % 3 == 2 ? DOG_SIZES.length : 0);
        return DOGS[look * DogArt.Pose.values().length + pose.ordinal()][left ? 1 : 0];
    }

    static Sprite villager(int id, VillagerArt.Pose pose, boolean left) {
        return VILLAGERS[id % VillagerArt.LOOKS * VillagerArt.Pose.values().length + pose.ordinal()][left ? 1 : 0];
    }

    static Sprite[] leaver(int id) {
        return LEAVERS[id % VillagerArt.LOOKS];
    }

    static Sprite tree(Scenery.Prop tree, TreeArt.Stage stage) {
        return TREES[tree.variety()][stage.ordinal()][(int) (tree.luck() * PROP_SIZES.length)];
    }

    static Sprite tuft(Scenery.Prop tuft) {
        return TUFTS[(int) (tuft.luck() * TUFTS.length)];
    }

    static Sprite crag(Scenery.Prop crag) {
        return CRAGS[(int) (crag.luck() * CRAGS.length)];
    }

    static Sprite hunger(HungerLevel level) {
        return HUNGER[level.ordinal()];
    }
}
