package org.pigisland.core.art.scene;

import java.util.ArrayList;
import java.util.List;
import org.pigisland.core.art.ground.Habitats;
import org.pigisland.core.art.ground.LandCover;
import org.pigisland.core.art.ground.Scenery;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.land.LandView;

/** The flowers and the wild animals that are on the island now. Each needs a healthy island, and sound land at its own home. */
final class Wildlife {
    private static final double COMING_SECONDS = 1.8;

    /** One that is there puts up with this much less health than one that comes, so that none comes and goes with each tick. */
    private static final double PATIENCE = 0.02;

    private static final int STEPS_A_SECOND = 30;
    private static final double MOST_WEAR = 0.14;

    /** One home, and whoever may live there. */
    private static final class Resident {
        final Species species;
        final Habitats.Home home;
        final int who;
        boolean there;
        double since = Double.NEGATIVE_INFINITY;

        Resident(Species species, Habitats.Home home, int who) {
            this.species = species;
            this.home = home;
            this.who = who;
        }

        double presence(double seconds) {
            double done = Math.max(0, Math.min(1, (seconds - since) / COMING_SECONDS));
            return there ? done : 1 - done;
        }
    }

    private final List<Resident> residents = new ArrayList<>();
    private final Resident rainbow = new Resident(Species.RAINBOW, new Habitats.Home(0, 0, 0), 0);
    private List<Resident> seen = List.of();
    private boolean first = true;

    Wildlife(Habitats habitats) {
        List<Habitats.Home> shallows = habitats.shallows();
        List<Habitats.Home> openSea = habitats.openSea();
        int turtles = Math.min(Species.TURTLES.most, shallows.size() / 3);
        int whales = Math.min(1, openSea.size());
        residents.add(rainbow);
        add(Species.FLOWERS, habitats.meadows());
        add(Species.TURTLES, shallows.subList(0, turtles));
        add(Species.FISH, shallows.subList(turtles, shallows.size()));
        add(Species.WHALE, openSea.subList(0, whales));
        add(Species.DOLPHINS, openSea.subList(whales, openSea.size()));
        add(Species.SONGBIRDS, habitats.treetops());
        add(Species.BUTTERFLIES, habitats.meadows());
        add(Species.GULLS, shallows);
    }

    private void add(Species species, List<Habitats.Home> homes) {
        for (int who = 0; who < homes.size(); who++) {
            residents.add(new Resident(species, homes.get(who), who));
        }
    }

    /** What is there in the first picture does not have to arrive. */
    void follow(Snapshot now, LandCover cover, double seconds) {
        int[] counts = new int[Species.values().length];
        // Those that are there keep their homes, before any other is given one.
        for (Resident each : residents) {
            if (each.there && !settles(each, counts, now, cover)) {
                turn(each, seconds);
            }
        }
        for (Resident each : residents) {
            if (!each.there && each.presence(seconds) == 0 && settles(each, counts, now, cover)) {
                turn(each, seconds);
            }
        }
        seen = residents.stream()
                .filter(each -> each.there || each.presence(seconds) > 0)
                .toList();
        first = false;
    }

    private void turn(Resident resident, double seconds) {
        resident.since = first
                ? resident.since
                : seconds - COMING_SECONDS * (resident.there ? 1 - resident.presence(seconds) : 0);
        resident.there = !resident.there;
    }

    /** Counts it in, if there is room for it. */
    private static boolean settles(Resident resident, int[] counts, Snapshot now, LandCover cover) {
        Species species = resident.species;
        int others = counts[species.ordinal()];
        double health = now.vitals().health() + (resident.there ? PATIENCE : 0);
        boolean settles =
                others < species.most && health >= species.healthFor(others) && likesHome(resident, now.land(), cover);
        counts[species.ordinal()] += settles ? 1 : 0;
        return settles;
    }

    private static boolean likesHome(Resident resident, LandView land, LandCover cover) {
        int tile = resident.home.tile();
        boolean sound = land.degradation(tile) < MOST_WEAR * (resident.there ? 2 : 1);
        return switch (resident.species) {
            case FLOWERS -> sound && cover.wasScarred(tile) && cover.drought() < 0.5;
            case BUTTERFLIES -> sound && cover.drought() < 0.5;
            case SONGBIRDS, FISH, GULLS -> sound;
            case TURTLES, DOLPHINS, WHALE -> true;
            case RAINBOW -> cover.drought() == 0;
        };
    }

    /** From 0 to 1. */
    double rainbow(Moment now) {
        return rainbow.presence(now.seconds());
    }

    /** Draws what lies on the ground or in the sea, and adds the rest to all that stands on the island. */
    void addTo(List<DepthItem> standing, Brush brush, Moment frame) {
        Moment now = frame.stepped(STEPS_A_SECOND);
        for (Resident each : seen) {
            Scenery.Prop tree = each.home.tree();
            if (each.species.flies()) {
                standing.add(new DepthItem(
                        tree == null ? Double.MAX_VALUE : Woods.depth(tree), () -> draw(each, brush, now)));
            } else {
                draw(each, brush, now);
            }
        }
    }

    private static void draw(Resident resident, Brush brush, Moment now) {
        double presence = resident.presence(now.seconds());
        if (presence == 1) {
            resident.species.draw(resident.home, resident.who, 1, brush, now);
        } else if (presence > 0) {
            brush.faded(3 * presence, () -> resident.species.draw(resident.home, resident.who, presence, brush, now));
        }
    }
}
