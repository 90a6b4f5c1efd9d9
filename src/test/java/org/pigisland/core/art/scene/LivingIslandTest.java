package org.pigisland.core.art.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.art.Plants;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.TreeArt;
import org.pigisland.core.art.ground.Habitats;
import org.pigisland.core.art.ground.LandCover;
import org.pigisland.core.art.ground.Landscape;
import org.pigisland.core.art.ground.Projection;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Runs;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Simulation;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.Look;
import org.pigisland.core.model.land.SoreForecast;
import org.pigisland.core.text.Messages;
import org.pigisland.files.format.VoyageFiles;

/** What the picture says of the land: where sores go, what hides what, and which wildlife is there. */
class LivingIslandTest {
    /** An oval with a wood in the west, a meadow in the middle, and a strip of each sign in the east. */
    private static Setup islandWith(String signs) {
        String middle = "T".repeat(14) + ".".repeat(26 - signs.length()) + signs;
        return Runs.drawn(
                IntStream.range(0, 28)
                        .mapToObj(row -> {
                            int sea = (int) (20 - 20 * Math.sqrt(1 - Math.pow((row - 13.5) / 14, 2)));
                            return "~".repeat(sea) + middle.substring(sea, 40 - sea) + "~".repeat(sea);
                        })
                        .toList(),
                0);
    }

    private static final Landscape LANDSCAPE =
            new Landscape(new Simulation(islandWith("")).snapshot().land().island());

    private record Drawn(Sprite sprite, double x, double y, double opacity) {}

    private static List<Drawn> picture(IslandScene scene, Landscape landscape, double seconds, boolean calm) {
        List<Drawn> drawn = new ArrayList<>();
        Projection view = Projection.fit(landscape.island(), 640, 480, 1, 0);
        Brush brush = new Brush() {
            private double opacity = 1;

            @Override
            public Projection projection() {
                return view;
            }

            @Override
            public void draw(Sprite sprite, double x, double y, double size) {
                drawn.add(new Drawn(sprite, x, y, opacity));
            }

            @Override
            public void faded(double share, Runnable drawing) {
                double before = opacity;
                opacity *= Math.max(0, Math.min(1, share));
                drawing.run();
                opacity = before;
            }

            @Override
            public void paint(Disc disc) {}

            @Override
            public void cover(String colour) {}

            @Override
            public void write(String figure, String fill, Point base, double size, double outline) {}
        };
        scene.draw(landscape, brush, false, IslandScene.NOBODY, new Moment(seconds, 1, calm));
        return drawn;
    }

    private static List<Drawn> still(Setup setup) {
        return picture(new IslandScene(new Simulation(setup).snapshot(), 0), LANDSCAPE, 0, true);
    }

    private static Stream<Object> flat(Object sprites) {
        return sprites instanceof Object[] many
                ? Arrays.stream(many).flatMap(LivingIslandTest::flat)
                : Stream.of(sprites);
    }

    private static List<Drawn> among(List<Drawn> picture, Object sprites) {
        List<Object> wanted = flat(sprites).toList();
        return picture.stream().filter(each -> wanted.contains(each.sprite())).toList();
    }

    @ParameterizedTest
    @CsvSource({"20, 0", "17, 1", "15, 2", "14, 3", "10, 4", "8, 5", "6, 6", "0, 7"})
    void wildlifeComesBackInSteps(int ruinedColumns, int kinds) {
        List<Drawn> picture = still(islandWith("9".repeat(ruinedColumns)));
        List<Object> inOrder = List.of(
                Sprites.SONGBIRDS,
                Sprites.SHOALS,
                Sprites.BUTTERFLIES,
                Sprites.TURTLES,
                Sprites.DOLPHINS,
                Sprites.WHALE,
                Sprites.RAINBOW);

        assertThat(inOrder.stream().map(kind -> !among(picture, kind).isEmpty()))
                .containsExactlyElementsOf(IntStream.range(0, inOrder.size())
                        .mapToObj(kind -> kind < kinds)
                        .toList());
    }

    @Test
    void fishKeepAwayFromARuinedCoast() {
        assertThat(among(still(islandWith("9".repeat(8))), Sprites.SHOALS))
                .isNotEmpty()
                .allMatch(fish -> fish.x() < 46);
    }

    @Test
    void flowersComeUpWhereDamageHasHealedAndNowhereElse() {
        Simulation run = new Simulation(islandWith("5".repeat(12)).with(Parameter.RECOVERY_RATE, 0.2));
        IslandScene scene = new IslandScene(run.snapshot(), 0);
        assertThat(among(picture(scene, LANDSCAPE, 0, false), Sprites.FLOWERS)).isEmpty();

        scene.follow(Runs.advance(run, 40).snapshot(), 4);
        picture(scene, LANDSCAPE, 4, false);

        assertThat(among(picture(scene, LANDSCAPE, 6, false), Sprites.FLOWERS))
                .hasSizeGreaterThan(9)
                .allMatch(flower -> flower.x() >= 40);
        assertThat(among(picture(new IslandScene(run.snapshot(), 0), LANDSCAPE, 0, true), Sprites.FLOWERS))
                .as("in a still picture of the end")
                .hasSizeGreaterThan(9);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.4})
    void withReducedMotionNothingMoves(double rainfall) {
        IslandScene scene =
                new IslandScene(new Simulation(islandWith("9").with(Parameter.RAINFALL, rainfall)).snapshot(), 0);

        assertThat(picture(scene, LANDSCAPE, 1.3, true))
                .isEqualTo(picture(scene, LANDSCAPE, 7.7, true))
                .isNotEqualTo(picture(scene, LANDSCAPE, 7.7, false));
    }

    @Test
    void aDroughtHasASunAndNoClouds() {
        List<Drawn> dry = still(islandWith("").with(Parameter.RAINFALL, 0.5));

        assertThat(among(dry, Sprites.SUN)).singleElement().matches(sun -> sun.opacity() == 1);
        assertThat(among(dry, Sprites.CLOUDS)).isEmpty();
        assertThat(among(still(islandWith("")), Sprites.SUN)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.4})
    void anArrowPointsAtTheTileThatFallsNextAndWhen(double rainfall) {
        Simulation run = new Simulation(islandWith("3" + "9".repeat(6))
                .with(Parameter.CASCADE_RATE, 0.2)
                .with(Parameter.RECOVERY_RATE, 0.03)
                .with(Parameter.RAINFALL, rainfall));
        SoreForecast sores = new LandCover(run.snapshot()).sores();
        Island island = run.snapshot().land().island();
        List<Drawn> arrows = among(still(run.setup()), Sprites.SPREAD_ARROWS);
        assertThat(arrows).hasSizeBetween(3, 7).allMatch(arrow -> (int) arrow.x() == 45);
        assertThat(among(arrows, Sprites.SPREAD_ARROWS[4])).as("to the west").isNotEmpty();

        int tile = island.tileAt(arrows.get(0).x(), arrows.get(0).y());
        while (run.tick() < 300 && run.snapshot().land().degradation(tile) <= 0.6) {
            Runs.advance(run, 1);
        }

        assertThat(Clock.seconds(run.tick())).isCloseTo(sores.secondsLeft(tile, false), within(0.15));
    }

    @Test
    void anAimMarksOnlyTheDamagedTilesAndSaysWhatTheIslandWouldGain() {
        Snapshot now = new Simulation(islandWith("9".repeat(8))).snapshot();
        Aim aim = new Aim(Tool.PLANT, Spot.at(44.5, 24.5), 0, false)
                .withGain(now, percent -> Messages.english().get("aim.gain", percent));
        IslandScene scene = new IslandScene(now, 0);
        scene.showAim(aim);

        assertThat(among(picture(scene, LANDSCAPE, 0, true), Sprites.HEAL_MARKS))
                .hasSize(9)
                .allMatch(mark -> mark.x() > 44);
        assertThat(aim.gain()).as("9 tiles of about 900 gain 0.7 each").isEqualTo("+0.7%");
    }

    @Test
    void aSoreThatRegrowthHoldsBackHasNoArrow() {
        Setup held =
                islandWith("9".repeat(6)).with(Parameter.CASCADE_RATE, 0.07).with(Parameter.RECOVERY_RATE, 0.05);

        assertThat(among(still(held), Sprites.SPREAD_ARROWS)).isEmpty();
    }

    @Test
    void whoeverIsOnAHutsRoofIsDrawnBehindIt() {
        Setup crowded = islandWith("").with(Parameter.START_PIGS, 400);
        List<Drawn> picture = still(crowded);
        List<AnimalView> pigs = new Simulation(crowded).snapshot().pigs();

        assertThat(among(picture, Sprites.HUT))
                .hasSize(3)
                .allSatisfy(hut -> assertThat(picture)
                        .filteredOn(each -> pigs.stream().anyMatch(pig -> pig.x() == each.x())
                                && Math.abs(each.x() - hut.x()) < 2
                                && each.y() < hut.y()
                                && each.y() > hut.y() - 3)
                        .isNotEmpty()
                        .allMatch(pig -> picture.indexOf(pig) < picture.indexOf(hut)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"islet", "scar", "neck", "seasons"})
    void anIslandOfAnyShapeHasRoomForItsSeaLife(String id) {
        Habitats habitats = new Landscape(new Simulation(
                                VoyageFiles.voyage().find(id).orElseThrow().setup(1))
                        .snapshot()
                        .land()
                        .island())
                .habitats();

        assertThat(habitats.shallows()).hasSizeGreaterThan(2);
        assertThat(habitats.openSea()).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @EnumSource
    void noOrdinaryTreeLooksLikeTheGrove(Look look) {
        assertThat(Plants.of(look).trees()).doesNotContain(TreeArt.Kind.GROVE);
        assertThat(Plants.of(look).shoreTree()).isNotEqualTo(TreeArt.Kind.GROVE);
    }
}
