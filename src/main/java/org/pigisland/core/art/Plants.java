package org.pigisland.core.art;

import static org.pigisland.core.art.TreeArt.Kind.ACACIA;
import static org.pigisland.core.art.TreeArt.Kind.BLOSSOM;
import static org.pigisland.core.art.TreeArt.Kind.BRIGHT;
import static org.pigisland.core.art.TreeArt.Kind.BROAD;
import static org.pigisland.core.art.TreeArt.Kind.CHERRY;
import static org.pigisland.core.art.TreeArt.Kind.FIR;
import static org.pigisland.core.art.TreeArt.Kind.PALM;
import static org.pigisland.core.art.TreeArt.Kind.POPLAR;
import static org.pigisland.core.art.TreeArt.Kind.SPIRE;
import static org.pigisland.core.art.TreeArt.Kind.WILLOW;

import java.util.List;
import org.pigisland.core.model.land.Look;

/** The trees on an island of one {@link Look}. One that is listed twice is twice as common. */
public record Plants(TreeArt.Kind shoreTree, List<TreeArt.Kind> trees) {
    public static Plants of(Look look) {
        return switch (look) {
            case MEADOW -> new Plants(PALM, List.of(BROAD, BROAD, BRIGHT, BLOSSOM, SPIRE));
            case LAGOON -> new Plants(PALM, List.of(PALM, PALM, BRIGHT));
            case ORCHARD -> new Plants(CHERRY, List.of(CHERRY, CHERRY, CHERRY, BLOSSOM));
            case CORAL -> new Plants(PALM, List.of(PALM, BLOSSOM));
            case VOLCANO -> new Plants(PALM, List.of(BROAD, BROAD, PALM, BRIGHT));
            case DUNES -> new Plants(PALM, List.of(PALM, PALM, ACACIA));
            case SAVANNA -> new Plants(ACACIA, List.of(ACACIA));
            case HEATH -> new Plants(SPIRE, List.of(SPIRE, SPIRE, POPLAR));
            case PRAIRIE -> new Plants(POPLAR, List.of(POPLAR, POPLAR, BRIGHT));
            case FJORD -> new Plants(FIR, List.of(FIR, FIR, SPIRE));
            case JUNGLE -> new Plants(PALM, List.of(BROAD, BROAD, BROAD, PALM, BLOSSOM));
            case CHALK -> new Plants(POPLAR, List.of(BRIGHT, POPLAR, CHERRY, BLOSSOM));
            case TWILIGHT -> new Plants(PALM, List.of(WILLOW, WILLOW, BROAD, FIR));
        };
    }
}
