package org.pigisland.core.art;

import java.util.List;
import java.util.function.Consumer;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.Weather;
import org.pigisland.core.model.expedition.Gift;
import org.pigisland.core.model.expedition.Reward;
import org.pigisland.core.model.expedition.Trouble;
import org.pigisland.core.model.village.HungerLevel;

/** Pictures of an expedition's gifts, troubles and rewards, and of its two endings. */
public final class ExpeditionArt {
    private static final String INK = "#3b2626";
    private static final String WOOD = "#b98449";
    private static final String STRAW = "#efc86b";
    private static final String WATER = "#58cfd0";
    private static final String GRASS = "#7cc04e";
    private static final String SOIL = "#a9794a";

    private ExpeditionArt() {}

    public static Figure gift(Gift gift) {
        Figure rest = ToolArt.icon(Tool.REST).scaled(0.85);
        Figure post = HouseholdArt.fencePost().scaled(1.3);
        return switch (gift) {
            case SECOND_REST -> on(GRASS, pen -> {}).with(rest, -11, -2).with(rest, 10, 3);
            case LASTING_FENCE ->
                on(GRASS, pen -> pen.limb("M-16 -10 L-5 -7 L6 -7 L17 -10 M-16 -4 L-5 -1 L6 -1 L17 -4", 1.4, WOOD, INK))
                        .with(post, -16, 0)
                        .with(post, -5, 3)
                        .with(post, 6, 3)
                        .with(post, 17, 0);
            case HERDING_DOG ->
                on(GRASS, pen -> {})
                        .with(DogArt.herdingDog(DogArt.Pose.TROT_OUT).scaled(1.1), 0, 3);
            case LARGE_CANOE ->
                on(WATER, pen -> {})
                        .with(PigArt.pig(PigArt.Pose.STAND, true).scaled(0.6), 12, -4)
                        .with(PropArt.canoeWithPig().scaled(0.95), -1, 3);
            case GREEN_THUMB ->
                on(GRASS, pen -> {
                            pen.line("M-11 -28 q2 12 11 14 q9 -2 11 -14", 1.4, "#7b4f2b");
                            pen.oval(0, -8, 9.4, 9.4, "#ffd23f", INK);
                            pen.dot(0, -8, 7.4, "#fff3d6");
                        })
                        .with(ToolArt.seedling().scaled(1.1), 0, -2.4);
            case SEED_STORE ->
                on(SOIL, pen -> {
                            pen.shape("M-9 -17 q-9 10 -7 19 q10 4 20 0 q2 -9 -7 -19 l3 -5 q-6 -2 -12 0z", STRAW, INK);
                            pen.line("M-10 -17 h8", 1.6, "#8f1610");
                            pen.puffs(
                                    new double[] {-9, -6, 1.3, -4, -8, 1.3, -5, -3, 1.3, 7, 4, 1.1, 10, 5.4, 1.1},
                                    0,
                                    "#573420");
                        })
                        .with(ToolArt.seedling().scaled(1.3), 14, 1);
            case FISHING_NETS ->
                on(WATER, pen -> {
                    pen.shape("M-16 -22 q2 26 16 26 q14 0 16 -26z", "#ffffff70");
                    pen.at(0, -9, -20, () -> fish(pen));
                    pen.line(
                            "M-16 -22 q2 26 16 26 q14 0 16 -26 M-9 -22 q1 18 5 25 M0 -22 v26 M9 -22 q-1 18 -5 25 M-15 -14 h30 M-12 -5 h24",
                            0.7,
                            "#573420");
                    pen.limb("M-19 -22 h38", 1.4, WOOD, INK);
                });
            case RAIN_BARRELS ->
                on(GRASS, pen -> {
                    pen.shape("M-9 -16 q-4 10 0 19 q9 3 18 0 q4 -9 0 -19z", WOOD, INK);
                    pen.line("M-10.6 -10 q10.6 3 21.2 0 M-10.4 -2 q10.4 3 20.8 0", 1.3, "#573420");
                    pen.oval(0, -16, 9, 2.8, "#3aa7f0", INK);
                    pen.line("M-7 -28 l-1 4 M1 -27 l-1 4 M9 -28 l-1 4", 1.6, "#1f7fc4");
                });
            case WINDBREAKS -> {
                Figure tree =
                        TreeArt.tree(TreeArt.Kind.SPIRE, TreeArt.Stage.LUSH).scaled(0.7);
                yield on(
                                GRASS,
                                pen -> pen.line(
                                        "M-23 -18 h12 q5 -1 3 -5 M-23 -12 h16 M-21 -6 h10 q4 1 2 4", 1.4, "#d9f4ff"))
                        .with(tree, 2, -1)
                        .with(tree, 15, 0)
                        .with(tree, 8, 4);
            }
            case SMOKEHOUSE ->
                on(GRASS, pen -> {})
                        .with(PropArt.hut().scaled(0.75), -3, 2)
                        .with(SignArt.puff("#8d8580"), 7, -22)
                        .with(HouseholdArt.meal().scaled(1.4), 15, 0);
            case HERBS ->
                on(GRASS, pen -> {})
                        .with(ToolArt.seedling().scaled(1.7), -7, -3)
                        .with(HouseholdArt.meal().scaled(2.4), -4, -3)
                        .with(SignArt.heart().scaled(1.8), 13, -17);
            case SANDALS ->
                on("#e7cf98", pen -> {
                    for (int side = -1; side <= 1; side += 2) {
                        pen.at(8 * side, -10, 12 * side, () -> {
                            pen.shape("M0 -14 c8 0 6 11 4 16 c2 13 -10 13 -8 0 c-2 -5 -4 -16 4 -16z", STRAW, INK);
                            pen.limb("M-4 0 L0 -9 L4 0", 1.2, "#e8503a", INK);
                        });
                    }
                });
            case CLAY_STOVE ->
                on("#e7cf98", pen -> {
                            pen.shape("M-13 3 q-1 -16 7 -19 h12 q8 3 7 19 q-13 3 -26 0z", "#c9703d", INK);
                            pen.shape("M-6 3.6 q0 -11 6 -11 q6 0 6 11z", "#3b2020");
                        })
                        .with(PropArt.fire(0).scaled(0.42), 0, 3)
                        .with(HouseholdArt.meal().scaled(1.7), 0, -20);
            case NOSE_RINGS ->
                on(GRASS, pen -> {})
                        .with(PigArt.face().scaled(1.4), 0, -12)
                        .with(
                                new Figure(
                                        6,
                                        6,
                                        6,
                                        pen -> pen.limb("M-2.4 -2.6 a3.6 3.6 0 1 0 4.8 0", 1.2, "#ffd23f", INK)),
                                0,
                                -4);
        };
    }

    private static void fish(Pen pen) {
        pen.shape("M-5 0 l-6 -4.4 v8.8z", "#f2711c", INK);
        pen.oval(1.6, 0, 7.6, 4.4, "#ff9f3d", INK);
        pen.dot(5.4, -1, 1, INK);
    }

    private static Figure on(String ground, Consumer<Pen> drawing) {
        return new Figure(26, 30, 9, pen -> {
            pen.oval(0, 1, 25, 7.4, ground);
            drawing.accept(pen);
        });
    }

    public static Figure trouble(Trouble trouble) {
        return switch (trouble) {
            case DROUGHT -> ToolArt.icon(Weather.Kind.DROUGHT);
            case STORMS -> ToolArt.icon(Weather.Kind.STORM);
            case DOGS -> ToolArt.icon(Weather.Kind.DOGS_COME);
            case HUNGRY_VILLAGE -> SignArt.hunger(HungerLevel.HUNGRY);
            case SCAR ->
                new Figure(13, 11, 11, pen -> {
                    pen.oval(0, 0, 11.6, 9, "#8c5e38", INK);
                    pen.line("M-9 -2 l5 1 l3 -4 l4 3 l5 -2 M-4 -1 l1 5 l5 1 M3 -2 l2 5 l4 0", 1, "#35200f");
                });
            case NECK ->
                new Figure(15, 11, 11, pen -> {
                    pen.oval(0, 0, 14.4, 10, "#3fa9cf");
                    pen.shape(
                            "M-2 -1 c-4 -9 -10 -5 -10 1 c0 6 7 9 10 1 h4 c3 8 10 5 10 -1 c0 -6 -6 -10 -10 -1z",
                            GRASS,
                            "#f8e5ac");
                });
        };
    }

    public static Figure reward(Reward reward) {
        return switch (reward) {
            case SPRING -> SignArt.heart();
            case TRAINING -> VillagerArt.villager(2, VillagerArt.Pose.DIG_HIGH);
            case PIGLETS -> PigArt.face();
            case RARE_BIRDS ->
                new Figure(13, 11, 11, pen -> {
                    pen.shape("M-4 2 l-8 7 l2 -9z", "#3aa7f0", INK);
                    pen.shape("M7 -6 l5 2 l-5 2z", "#ffb02e", INK);
                    pen.shape("M-7 1 q5 -3 6 -7 q4 -6 8 -1 q3 12 -5 13 q-6 0 -9 -5z", "#f2503c", INK);
                    pen.shape("M-5 1 q5 -4 8 -1 q-2 5 -8 1z", "#ffd23f");
                    pen.dot(4, -5, 1, INK);
                });
            case SECOND_GIFT ->
                new Figure(11, 11, 11, pen -> {
                    pen.shape("M-8 -4 h16 v13 h-16z", "#c25ce0", INK);
                    pen.line("M0 -4 v12.4", 2.6, "#ffd23f");
                    pen.limb("M0 -5 c-8 -8 -8 1 0 0 c8 -8 8 1 0 0", 1.2, "#ffd23f", INK);
                });
        };
    }

    /** The whole crew sets out for a scarred shore. */
    public static Figure departure() {
        Figure scene = sea(true, -104).with(shore(74, 50, false), 0, 0);
        for (int tree = 0; tree < 4; tree++) {
            TreeArt.Stage stage = List.of(
                            TreeArt.Stage.THIN, TreeArt.Stage.BARE, TreeArt.Stage.STUMP, TreeArt.Stage.THIN)
                    .get(tree);
            scene = scene.with(TreeArt.tree(TreeArt.Kind.BROAD, stage), 46 + 19 * tree, 2 + tree % 2 * 5);
        }
        return inCanoes(scene, List.of(0, 1, 2, 3, 4, 5), -100).with(WildlifeArt.gull(true), -20, -40);
    }

    private static Figure sea(boolean morning, double sun) {
        return new Figure(130, 56, 30, pen -> {
            pen.shape("M-122 -56 h244 q8 0 8 8 v48 h-260 v-48 q0 -8 8 -8z", morning ? "#bfe9f7" : "#6d6590");
            pen.shape("M-130 -24 h260 v24 h-260z", morning ? "#fff0c2" : "#d99a84");
            pen.dot(sun, morning ? -24 : -8, 13, morning ? "#ffdc55" : "#f2711c");
            pen.shape("M-130 -8 h260 v30 q0 8 -8 8 h-244 q-8 0 -8 -8z", morning ? "#2f9fd0" : "#27456b");
        });
    }

    private static Figure shore(double middle, double halfWidth, boolean green) {
        return new Figure(130, 56, 30, pen -> {
            pen.oval(middle, 7, halfWidth, green ? 19 : 13, green ? "#f8e5ac" : "#d9c59c");
            pen.oval(middle, 4, halfWidth - 9, green ? 14 : 9, green ? GRASS : "#8c5e38");
        });
    }

    /** In two rows, the far one first. */
    private static Figure inCanoes(Figure sea, List<Integer> crew, double first) {
        Figure scene = sea;
        for (int row = 0; row < 2; row++) {
            for (int place = row; place < crew.size(); place += 2) {
                int across = 32 * (place / 2) + 14 * row;
                scene = scene.with(
                        PropArt.canoeWithVillager(crew.get(place)).scaled(0.62), first + across, 4 + 19 * row);
            }
        }
        return scene;
    }

    /** The crew, by their ids, feasts on a green shore at sunrise. */
    public static Figure feast(List<Integer> crew) {
        Figure scene = sea(true, -92).with(shore(22, 100, true), 0, 0);
        List<TreeArt.Kind> kinds =
                List.of(TreeArt.Kind.PALM, TreeArt.Kind.BLOSSOM, TreeArt.Kind.BRIGHT, TreeArt.Kind.BROAD);
        for (int tree = 0; tree < 8; tree++) {
            scene = scene.with(
                    TreeArt.tree(kinds.get(tree % kinds.size()), TreeArt.Stage.LUSH),
                    -48 + 20 * tree,
                    -3 - tree % 2 * 2);
        }
        scene = scene.with(PropArt.garlands(), 22, 4)
                .with(PropArt.hearth(), 22, 11)
                .with(PropArt.fire(0), 22, 11);
        for (int place = 0; place < crew.size(); place++) {
            Figure villager = VillagerArt.villager(
                    crew.get(place), place % 3 == 1 ? VillagerArt.Pose.EAT : VillagerArt.Pose.STEP_OUT);
            int side = place % 2 == 0 ? -1 : 1;
            int away = 19 + 16 * (place / 2);
            scene = scene.with(side < 0 ? villager : villager.mirrored(), 22 + side * away, 14);
        }
        for (int flower = 0; flower < 6; flower++) {
            scene = scene.with(
                    WildlifeArt.flowers(flower % WildlifeArt.FLOWERS).scaled(0.7),
                    -52 + 30 * flower,
                    12 + flower % 3 * 2);
        }
        return scene.with(PigArt.pig(PigArt.Pose.TROT_OUT, true).scaled(0.75).mirrored(), 98, 12)
                .with(PropArt.canoe(), -98, 22)
                .with(WildlifeArt.dolphin(-20).scaled(0.7), -106, 6)
                .with(WildlifeArt.gull(true), -62, -42)
                .with(WildlifeArt.gull(false), -44, -48)
                .with(WildlifeArt.gull(true), 108, -44);
    }

    /** What is left of the crew sails away at dusk. On a bare shore one seedling is left, for the next crew. */
    public static Figure farewell(List<Integer> crew, boolean green) {
        Figure scene = sea(false, 96)
                .with(shore(-56, 66, green), 0, 0)
                .with(SignArt.stormCloud().scaled(0.7), -66, -38);
        for (int tree = 0; tree < 5; tree++) {
            TreeArt.Stage stage = green ? TreeArt.Stage.LUSH : tree % 2 == 0 ? TreeArt.Stage.BARE : TreeArt.Stage.STUMP;
            scene = scene.with(TreeArt.tree(TreeArt.Kind.BROAD, stage), -98 + 20 * tree, 2 + tree % 2 * 5);
        }
        return inCanoes(scene.with(ToolArt.seedling(), -46, 11), crew, 32);
    }
}
