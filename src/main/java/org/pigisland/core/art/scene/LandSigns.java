package org.pigisland.core.art.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Point;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Goal;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.Weather;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.land.Patch;
import org.pigisland.core.model.land.SoreForecast;
import org.pigisland.core.model.land.Sores;
import org.pigisland.core.model.land.Tending;
import org.pigisland.core.model.village.Activity;
import org.pigisland.core.model.village.VillagerView;

/**
 * What tools, goals, sores and weather put on the island. It follows from one snapshot alone, so the window, a
 * scrubbed timeline, a printed page and a pupil's device all show the same.
 */
final class LandSigns {
    static final String REST_FILL = "#9fe8ff20";
    static final String REST_INK = "#e8faff";

    private static final double POSTS_APART = 2.2;
    private static final int GROWING_TICKS = 6;
    private static final int RAFTS = 9;
    private static final int MOST_WARNINGS = 6;

    /** One that is {@code high} stands over all else. One that {@code pulses} asks for attention. */
    private record Sign(Sprite sprite, double x, double y, boolean high, boolean pulses) {}

    private final List<Sign> signs = new ArrayList<>();
    private final List<Disc> discs = new ArrayList<>();
    private final Island island;
    /** A see-through colour over the whole view. */
    private @Nullable String veil;

    LandSigns(Snapshot now, SoreForecast sores) {
        LandView land = now.land();
        island = land.island();
        land.seedlings().forEach(this::addSeedlings);
        now.villagers().stream()
                .filter(villager -> villager.plantsAt() != VillagerView.NOWHERE)
                .forEach(planter -> addErrand(planter, now));
        land.resting().forEach(this::addResting);
        if (now.goals().stream().anyMatch(standing -> standing.goal().kind() == Goal.Kind.GROVE)) {
            addGrove();
        }
        if (warns(now)) {

            Sores.on(land, now.parameters()).stream()
                    .filter(sore -> !sore.spreading())
                    .map(sore -> Spot.middleOf(island, sore.tile()))
                    .filter(spot -> island.tilesAround(spot, 3).noneMatch(sores::sore))
                    .limit(MOST_WARNINGS)
                    .forEach(spot -> signs.add(new Sign(Sprites.NEARLY_SORE, spot.x(), spot.y(), true, true)));
        }
        // A scenario may bring any number of changes at once.
        now.weather().stream()
                .filter(weather -> weather.kind() == Weather.Kind.STORM)
                .limit(3)
                .forEach(this::addStorm);
        now.weather().stream()
                .filter(weather -> weather.kind() == Weather.Kind.STAMPEDE && !weather.arrived())
                .findFirst()
                .ifPresent(this::addRafts);
    }

    /** The classic round gives no warning of what is to come. */
    static boolean warns(Snapshot now) {
        return !now.tools().isEmpty() || !now.goals().isEmpty();
    }

    private void addSeedlings(Patch bed) {
        int age = Clock.ticks(Tending.SEEDLING_SECONDS) - bed.ticksLeft();
        Sprite sprite = Sprites.SEEDLINGS[Math.min(Sprites.SEEDLINGS.length - 1, age / GROWING_TICKS)];
        // They go one by one, so that a bed thins out and does not vanish.
        scatter(sprite, bed.middle(), bed.radius(), tile -> tile % 2 == 0 && bed.ticksLeft() > tile % 7 * 4);
    }

    private void scatter(Sprite sprite, Spot middle, double radius, IntPredicate which) {
        island.tilesAround(middle, radius)
                .filter(which)
                .forEach(tile ->
                        low(sprite, island.x(tile) + 0.3 + tile % 3 * 0.2, island.y(tile) + 0.4 + tile % 5 * 0.1));
    }

    private void addErrand(VillagerView planter, Snapshot now) {
        Spot bed = Spot.middleOf(island, planter.plantsAt());
        discs.add(Disc.around(bed, Tool.PLANT.rule().radius(now, planter.id()), "#b6ff7a1c", "#d4ffb0"));
        if (planter.activity() == Activity.PLANTING) {
            scatter(Sprites.SEEDLINGS[0], bed, planter.plantRadius(now.parameters()), tile -> tile % 2 == 0);
        } else {
            signs.add(new Sign(Sprites.PLANT_POST, bed.x(), bed.y(), true, false));
        }
    }

    private void addResting(Patch patch) {
        discs.add(Disc.around(patch.middle(), patch.radius(), REST_FILL, REST_INK));
        int posts = (int) Math.ceil(2 * Math.PI * patch.radius() / POSTS_APART);
        for (int post = 0; post < posts; post++) {
            double x = patch.middle().x() + patch.radius() * Math.cos(2 * Math.PI * post / posts);
            double y = patch.middle().y() + patch.radius() * Math.sin(2 * Math.PI * post / posts);
            if (island.tileAt(x, y) != Island.SEA) {
                signs.add(new Sign(
                        patch.stays() ? Sprites.FENCE_POST : Sprites.REST_POST, x, y, true, patch.secondsLeft() < 2));
            }
        }
        scatter(
                Sprites.SEEDLINGS[0],
                patch.middle(),
                patch.radius(),
                tile -> tile % 7 == 0 && !island.terrain(tile).bare());
    }

    private void addGrove() {
        int[] grove = island.grove().toArray();
        IntPredicate inside = tile -> Arrays.binarySearch(grove, tile) >= 0;
        List<Point> posts = new ArrayList<>();
        for (int tile : grove) {
            Point here = new Point(island.x(tile) + 0.5, island.y(tile) + 0.5);
            for (Point step : List.of(new Point(1, 0), new Point(-1, 0), new Point(0, 1), new Point(0, -1))) {
                Point post = here.add(step);
                if (!inside.test(island.tileAt(post.x(), post.y()))
                        && posts.stream().allMatch(other -> other.distance(post.x(), post.y()) >= POSTS_APART)) {
                    posts.add(post);
                    signs.add(new Sign(Sprites.GROVE_POST, post.x(), post.y(), true, false));
                }
            }
        }
        double x = Arrays.stream(grove).map(island::x).average().orElse(0);
        double y = Arrays.stream(grove).map(island::y).average().orElse(0);
        Arrays.stream(grove)
                .boxed()
                .min(Comparator.comparingDouble(tile -> island.distance(tile, Spot.at(x + 0.5, y + 0.5))))
                .ifPresent(tile -> signs.add(
                        new Sign(Sprites.GROVE_STONE, island.x(tile) + 0.5, island.y(tile) + 1, true, false)));
    }

    private void addStorm(Weather weather) {
        Command.Storm storm = (Command.Storm) weather.command();
        Spot eye = island.spotAt(storm.east(), storm.south());
        double reach = storm.radius();
        double away = Math.max(0, weather.secondsAway());
        discs.add(Disc.around(eye, reach, weather.arrived() ? "#1c243c50" : "#1c243c30", "#ffe14d"));
        for (int cloud = -1; cloud <= 1; cloud++) {
            double x = eye.x() + cloud * 0.55 * reach - 1.2 * away;
            double y = eye.y() - (cloud == 0 ? 0.9 : 0.6) * reach - 0.5 * away;
            if (weather.arrived()) {
                signs.add(new Sign(Sprites.RAINDROPS, x, y + 1.6, true, true));
                signs.add(new Sign(
                        weather.secondsAway() > -2 ? Sprites.LIGHTNING : Sprites.RAINDROPS, x, y + 4, true, true));
            }
            signs.add(new Sign(Sprites.STORM_CLOUD, x, y, true, false));
        }
        if (Math.abs(weather.secondsAway()) < 2.5) {
            veil = "#101a34%02x".formatted((int) (36 * (2.5 - Math.abs(weather.secondsAway()))));
        }
    }

    /** They drift in from the west and the east. */
    private void addRafts(Weather weather) {
        for (int raft = 0; raft < RAFTS; raft++) {
            boolean east = raft % 2 == 1;
            int row = (int) island.spotAt(0, (raft + 0.5) / RAFTS).y();
            IntSummaryStatistics land = IntStream.range(0, Island.WIDTH)
                    .filter(x -> island.tileAt(x, row) != Island.SEA)
                    .summaryStatistics();
            double out = 2.4 + 0.35 * weather.secondsAway();
            low(Sprites.RAFT[east ? 1 : 0], east ? land.getMax() + 1 + out : land.getMin() - out, row);
        }
    }

    private void low(Sprite sprite, double x, double y) {
        signs.add(new Sign(sprite, x, y, false, false));
    }

    void drawLow(Brush brush) {
        signs.stream().filter(sign -> !sign.high()).forEach(sign -> brush.draw(sign.sprite(), sign.x(), sign.y()));
    }

    void drawHigh(Brush brush, Moment now) {
        Optional.ofNullable(veil).ifPresent(brush::cover);
        discs.forEach(brush::paint);
        double pulse = now.calm() ? 1 : 0.78 + 0.22 * Math.sin(5 * now.idleSeconds());
        signs.stream()
                .filter(Sign::high)
                .forEach(sign ->
                        brush.faded(sign.pulses() ? pulse : 1, () -> brush.draw(sign.sprite(), sign.x(), sign.y())));
    }
}
