package org.pigisland.core.match;

import java.util.List;
import java.util.stream.Stream;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Damage;
import org.pigisland.core.model.Parameters;
import org.pigisland.core.model.Result;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.Vitals;
import org.pigisland.core.round.Round;

/**
 * What a result's reasons need of a finished round. It is small, so that a class can keep one for each island.
 *
 * @param rules as they stood at the end
 * @param usualPigs the mean herd
 * @param pigsAtFirstMove the herd when the player first acted, or 0 if they never did
 * @param fair whether it was played from the start with no help
 */
public record RoundEnd(
        Setup setup,
        Result result,
        Parameters rules,
        int usualPigs,
        int mostPigs,
        int pigsAtFirstMove,
        List<Tool> toolsUsed,
        boolean gaveCharms,
        Damage damage,
        boolean fair) {
    public static RoundEnd of(Round ended) {
        List<Vitals> series = ended.series();
        return new RoundEnd(
                ended.setup(),
                ended.result(),
                ended.parameters(),
                (int) Math.round(
                        series.stream().mapToInt(Vitals::pigs).average().orElseThrow()),
                series.stream().mapToInt(Vitals::pigs).max().orElseThrow(),
                ended.moves().stream()
                        .findFirst()
                        .flatMap(first -> series.stream()
                                .filter(row -> row.tick() <= first.tick())
                                .reduce((earlier, later) -> later))
                        .map(Vitals::pigs)
                        .orElse(0),
                Stream.of(Tool.values())
                        .filter(tool -> ended.moves().stream()
                                .anyMatch(move -> move.command() instanceof Command.Use use && use.tool() == tool))
                        .toList(),
                ended.moves().stream().anyMatch(move -> move.command() instanceof Command.GiveCharm),
                series.get(series.size() - 1).damage(),
                ended.fair());
    }

    /** For a round that earns its stars though it was rewound. */
    public RoundEnd asFair() {
        return new RoundEnd(
                setup, result, rules, usualPigs, mostPigs, pigsAtFirstMove, toolsUsed, gaveCharms, damage, true);
    }
}
