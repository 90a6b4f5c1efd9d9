package org.pigisland.core.art.ground;

import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.land.LandView;
import org.pigisland.core.model.land.SoreForecast;

/**
 * What the ground shows on each tile, through one unbroken stretch of a run: its wear, its sores and its flowers. All of it
 * changes in steps, since each change has to be painted.
 */
public final class LandCover {
    /** On the scale of soreness, from 0 to 255, a sore begins here. Below it, cracks creep into sound land. */
    static final int SORE_EDGE = 136;

    private static final int SORE = 208;
    private static final int MOST_CREEP = 100;
    private static final int WEAR_STEPS = 32;
    private static final int DROUGHT_STEPS = 4;
    private static final int DROUGHT_TICKS = 20;

    /** More of the wild flowers open at this health, and with each tenth above it. */
    private static final double FIRST_BLOOM = 0.55;

    private static final int BLOOM_A_STEP = 30;

    /** Flowers close only this much below the health at which they opened, or they would flicker. */
    private static final double PATIENCE = 0.02;

    /** The tiles that were scarred at the start, or earlier in this stretch. */
    private final boolean[] scarred;

    /** A byte each for wear, soreness and bloom, which lets {@link Palette#mix} blend all three at once. */
    private final int[] looks;

    private LandView land;
    private SoreForecast sores;
    private double drought;
    private int bloomSteps;
    private int tick;

    public LandCover(Snapshot first) {
        land = first.land();
        sores = new SoreForecast(land, first.parameters(), first.vitals().rain());
        scarred = new boolean[land.island().tiles()];
        land.island().scars().forEach(tile -> scarred[tile] = true);
        looks = new int[scarred.length];
        drought = droughtOf(first);
        survey(first.vitals());
    }

    public void follow(Snapshot next) {
        land = next.land();
        sores = new SoreForecast(land, next.parameters(), next.vitals().rain());
        double most = (double) Math.abs(next.vitals().tick() - tick) / DROUGHT_TICKS;
        drought += Math.max(-most, Math.min(most, droughtOf(next) - drought));
        survey(next.vitals());
    }

    private void survey(Vitals now) {
        tick = now.tick();
        bloomSteps = Math.max(bloomStepsAt(now.health()), Math.min(bloomSteps, bloomStepsAt(now.health() + PATIENCE)));
        int flowering = Palette.FULL - bleaching() * 7 / 8;
        for (int tile = 0; tile < looks.length; tile++) {
            double wear = land.degradation(tile);
            scarred[tile] |= wear > Island.SCARRED_ABOVE;
            int bloom = ((scarred[tile] ? 255 : BLOOM_A_STEP * bloomSteps) * flowering) >> 8;
            int soreness = sores.sore(tile)
                    ? SORE
                    : sores.share(tile) == 0 ? 0 : (int) Math.min(MOST_CREEP, 24 + 150 * sores.share(tile));
            looks[tile] = (((int) (wear * WEAR_STEPS + 0.5)) * 255 / WEAR_STEPS) << 16 | soreness << 8 | bloom;
        }
    }

    /** The weather's own drought counts sooner than rain that fails with the land, whose damage shows anyway. */
    private static double droughtOf(Snapshot now) {
        int weather = Palette.ramp(now.parameters().get(Parameter.RAINFALL), 1, 0.6);
        return (double) Math.max(weather, Palette.ramp(now.vitals().rain(), 0.6, 0.25)) / Palette.FULL;
    }

    private static int bloomStepsAt(double health) {
        return Math.max(0, (int) (1 + 10 * (health - FIRST_BLOOM)));
    }

    /** From 0 in good weather to 1. It comes and goes over two seconds. */
    public double drought() {
        return drought;
    }

    /** In 256ths. */
    int bleaching() {
        return ((int) (drought * DROUGHT_STEPS + 0.5)) * Palette.FULL / DROUGHT_STEPS;
    }

    public boolean wasScarred(int tile) {
        return scarred[tile];
    }

    public SoreForecast sores() {
        return sores;
    }

    /** The heat map has only the wear, and has it exactly. */
    int look(int tile, boolean heat) {
        return heat ? (int) (land.degradation(tile) * 255) << 16 : looks[tile];
    }
}
