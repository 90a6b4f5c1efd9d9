package org.pigisland.classbook;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pigisland.model.Parameter;
import org.pigisland.model.Parameters;
import org.pigisland.model.Setup;
import org.pigisland.text.Text;

/**
 * The rules that bind a table, or one pupil's vote for them.
 *
 * @param quota the pigs that a household may keep; 0 for no limit
 * @param watch whether everyone sees whose pigs are whose
 * @param fine points a second for each pig over the quota
 */
public record TableRules(int quota, boolean watch, int fine, boolean plots) {
    public static final TableRules NONE = new TableRules(0, false, 0, false);
    public static final List<String> NAMES = List.of("quota", "watch", "fine", "plots");
    public static final List<Integer> QUOTAS = List.of(0, 3, 4, 5, 6, 7, 8, 10, 12);
    public static final List<Integer> FINES = List.of(0, 3, 10);

    /** Numbers go by the median and the rest by majority. A tie goes to the milder rule, and a fine needs a quota and a watch. */
    public static TableRules chosenBy(Collection<TableRules> votes) {
        if (votes.isEmpty()) {
            return NONE;
        }
        int quota = median(
                votes, TableRules::quota, Comparator.comparingInt(limit -> limit == 0 ? Integer.MIN_VALUE : -limit));
        boolean watch = majority(votes, TableRules::watch);
        int fine = watch && quota > 0 ? median(votes, TableRules::fine, Comparator.naturalOrder()) : 0;
        return new TableRules(quota, watch, fine, majority(votes, TableRules::plots));
    }

    private static int median(
            Collection<TableRules> votes, Function<TableRules, Integer> choice, Comparator<Integer> mildestFirst) {
        return votes.stream().map(choice).sorted(mildestFirst).toList().get((votes.size() - 1) / 2);
    }

    private static boolean majority(Collection<TableRules> votes, Predicate<TableRules> wants) {
        return 2 * votes.stream().filter(wants).count() > votes.size();
    }

    /** The rules that a scenario lays down with no council. Its fine brings the watch with it. */
    public static TableRules of(Parameters parameters) {
        int quota = parameters.whole(Parameter.QUOTA);
        int fine = quota == 0 ? 0 : (int) Math.round(parameters.get(Parameter.FINE));
        return new TableRules(quota, fine > 0, fine, parameters.on(Parameter.PLOTS));
    }

    /** The watch changes what players see, and nothing in the model. */
    public Setup bind(Setup setup) {
        return setup.with(Parameter.QUOTA, quota).with(Parameter.FINE, fine).with(Parameter.PLOTS, plots ? 1 : 0);
    }

    /** Which rule one of the {@link #lines} is about. */
    public static String nameOf(Text line) {
        return line.key().substring(line.key().indexOf('.') + 1);
    }

    /** A short line for each rule. */
    public List<Text> lines() {
        List<Text> lines = new ArrayList<>();
        if (quota > 0) {
            lines.add(Text.of("rule.quota", quota));
        }
        if (watch) {
            lines.add(Text.of("rule.watch"));
        }
        if (fine > 0) {
            lines.add(Text.of("rule.fine", fine));
        }
        if (plots) {
            lines.add(Text.of("rule.plots"));
        }
        return lines.isEmpty() ? List.of(Text.of("rule.none")) : lines;
    }
}
