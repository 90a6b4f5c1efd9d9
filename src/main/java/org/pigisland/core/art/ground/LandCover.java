package org.pigisland.core.art.ground;

import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.land.SoreForecast;

/** What the ground shows on each tile, through one unbroken stretch of a run: its wear, its sores and its flowers. */
public final class LandCover {
    /** On the scale of soreness, from 0 to 255, a sore begins here. Below it, cracks creep into sound land. */
    static final int SORE_EDGE = 136;

    private static final int SORE = 208;
    private static final int MOST_CREEP = 100;

    /** Flowers open on land that is less degraded than this. */
    private static final double GREEN = 0.12;

    private static final int DROUGHT_STEPS = 8;
    private static final int DROUGHT_TICKS = 20;
    private static final int BLOOM_A_TICK = 10;

    /** The tiles that were scarred at the start, or earlier in this stretch. */
    private final boolean[] scarred;

    private final int[] bloom;

    /** A byte each for wear, soreness and bloom, which lets {@link Palette#mix} blend all three at once. */
    private final int[] looks;

    private SoreForecast sores;
    private double drought;
    private int tick;

    public LandCover(Snapshot first) {
        scarred = new boolean[first.land().island().tiles()];
        first.land().island().scars().forEach(tile -> scarred[tile] = true);
        bloom = new int[scarred.length];
        looks = new int[scarred.length];
        tick = first.vitals().tick();
        sores = soresIn(first);
        follow(first, 255);
    }

    public void follow(Snapshot next) {
        sores = soresIn(next);
        follow(next, Math.abs(next.vitals().tick() - tick));
        tick = next.vitals().tick();
    }

    private static SoreForecast soresIn(Snapshot now) {
        return new SoreForecast(now.land(), now.parameters(), now.vitals().rain());
    }

    private void follow(Snapshot now, int ticks) {
        double most = (double) ticks / DROUGHT_TICKS;
        drought += Math.max(-most, Math.min(most, droughtOf(now) - drought));
        LandView land = now.land();

        double flowering = 1 - 0.85 * drought;
        int wild = (int) (wildBloom(now.vitals().health()) * flowering);
        for (int tile = 0; tile < looks.length; tile++) {
            double wear = land.degradation(tile);
            scarred[tile] |= wear > Island.SCARRED_ABOVE;
            int wanted = wear > GREEN ? 0 : scarred[tile] ? (int) (255 * flowering) : wild;
            bloom[tile] += Math.max(-2 * BLOOM_A_TICK * ticks, Math.min(BLOOM_A_TICK * ticks, wanted - bloom[tile]));
            int soreness = sores.sore(tile)
                    ? SORE
                    : sores.share(tile) == 0 ? 0 : (int) Math.min(MOST_CREEP, 24 + 150 * sores.share(tile));
            looks[tile] = (int) (wear * 255) << 16 | soreness << 8 | bloom[tile];
        }
    }

    /** The weather's own drought counts sooner than rain that fails with the land, whose damage shows anyway. */
    private static double droughtOf(Snapshot now) {
        int weather = Palette.ramp(now.parameters().get(Parameter.RAINFALL), 1, 0.6);
        return (double) Math.max(weather, Palette.ramp(now.vitals().rain(), 0.6, 0.25)) / Palette.FULL;
    }

    /** More of the flowers open with each tenth of the island's health. */
    private static int wildBloom(double health) {
        return 30 * Math.max(0, (int) ((health - 0.45) * 10));
    }

    /** From 0 in good weather to 1. It comes and goes over two seconds. */
    public double drought() {
        return drought;
    }

    /** In 256ths, and in steps, since each change repaints all the land. */
    int bleaching() {
        return (int) (drought * DROUGHT_STEPS + 0.5) * Palette.FULL / DROUGHT_STEPS;
    }

    /** Whether a tile has healed, and is in flower. */
    public boolean flowersAgain(int tile) {
        return scarred[tile] && bloom[tile] > 60;
    }

    public SoreForecast sores() {
        return sores;
    }

    int look(int tile) {
        return looks[tile];
    }
}
