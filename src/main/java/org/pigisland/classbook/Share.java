package org.pigisland.classbook;

import java.util.List;
import org.pigisland.model.household.Harvest;

/**
 * One player's part in a finished round.
 *
 * @param herd their pigs at each whole second, and at the end
 */
public record Share(Holder holder, Harvest harvest, List<Integer> herd) {}
