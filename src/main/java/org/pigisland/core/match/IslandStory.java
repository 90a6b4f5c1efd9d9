package org.pigisland.core.match;

import java.util.Optional;
import org.pigisland.core.analysis.CarefulPlay;
import org.pigisland.core.analysis.CommonHerd;
import org.pigisland.core.analysis.Fate;
import org.pigisland.core.analysis.HerdPlan;
import org.pigisland.core.text.Text;

/** One island's result in words. It needs no class, so the solo commons uses it too. */
public final class IslandStory {
    private IslandStory() {}

    public static Text fate(PlayedIsland island) {
        return Text.of(
                "fate." + island.fate().key(),
                island.fate() == Fate.COLLAPSED ? (int) island.seconds() : 100 * island.endHealth());
    }

    /** What became of the heirs of a whole table, where it had any. */
    public static Optional<Text> heirs(PlayedIsland island) {
        if (!island.hasHeirs()) {
            return Optional.empty();
        } else if (island.fate().lost()) {
            return Optional.of(Text.of("heirs.nothing"));
        } else if (island.lastFate().lost()) {
            return Optional.of(Text.of("heirs.tipped"));
        }
        return Optional.of(Text.of(
                island.shares().stream().anyMatch(share -> share.heirs() == 0) ? "heirs.plotLost" : "heirs.lived"));
    }

    /** What became of one household's heirs. */
    public static Optional<Text> heirs(PlayedIsland island, Share share) {
        return island.hasHeirs() && !island.lastFate().lost()
                ? Optional.of(Text.of(share.heirs() == 0 ? "heirs.ownPlotLost" : "heirs.lived"))
                : heirs(island);
    }

    /** An island's end in a few words, heirs included. */
    public static Text ending(PlayedIsland island) {
        if (island.lastFate() != island.fate()) {
            return Text.of("ended.afterwards");
        }
        return island.fate() == Fate.LASTED && island.heirsFate() == Fate.STRAINED
                ? Text.of("ended.weakened")
                : Text.of("ended", island.fate());
    }

    /** A household's points as a sum. */
    public static Text sum(PlayedIsland island, Share share) {
        return island.hasHeirs()
                ? Text.of("heirs.sum", share.earnings().score(), share.heirs(), share.total())
                : Text.of("result.points", share.total());
    }

    public static Text plan(HerdPlan plan) {
        return plan.steady()
                ? Text.of("format.number", plan.first())
                : Text.of("plan.changed", plan.first(), plan.later(), plan.second());
    }

    public static Text table(PlayedIsland island) {
        return Text.of("class.table", island.number());
    }

    public static Text pointOfNoReturn(PlayedIsland island) {
        Integer second = island.lostAt();
        if (second == null) {
            return Text.of("debrief.analysing");
        }
        return Text.of(
                "format.sentence",
                second == PlayedIsland.NEVER_SAVABLE ? Text.of("verdict.never") : Text.of("verdict.lostAt", second));
    }

    public static Text hadAll(CommonHerd herd) {
        return Text.of("result.hadAllOrdered", herd.score(), herd.tipped(), CommonHerd.SEEDS);
    }

    public static Text careful(int households, CarefulPlay play) {
        return Text.of("result.careful", households, play.herd(), play.score());
    }
}
