package org.pigisland.format;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pigisland.model.Parameter;
import org.pigisland.model.Setup;
import org.pigisland.round.Scenario;
import org.pigisland.text.Bundled;
import org.pigisland.text.Numbers;
import org.pigisland.text.Text;
import tools.jackson.databind.node.ObjectNode;

/** What every export carries, so that its run can be made again. */
public final class Provenance {
    private Provenance() {}

    /** The parameters that are not the difficulty's own, and any scheduled changes: "startPigs=20 rainfall=0.4@30". */
    public static String changes(Setup setup) {
        Stream<String> atStart = Scenario.of("", setup).parameters().entrySet().stream()
                .map(change -> assignment(change.getKey(), change.getValue()));
        Stream<String> later = setup.schedule().stream()
                .map(change ->
                        assignment(change.tune().parameter(), change.tune().value()) + "@"
                                + Numbers.plain(change.second()));
        return Stream.concat(atStart, later).collect(Collectors.joining(" "));
    }

    public static Text caption(Setup setup) {
        String changes = changes(setup);
        return Text.of(
                "export.caption",
                Bundled.VERSION,
                Long.toString(setup.seed()),
                Text.of("difficulty", setup.difficulty()),
                changes.isEmpty() ? Text.of("export.standardParameters") : changes);
    }

    static ObjectNode addTo(ObjectNode row, Setup setup) {
        return row.put("seed", setup.seed())
                .put("difficulty", setup.difficulty().key())
                .put("version", Bundled.VERSION)
                .put("parameters", changes(setup));
    }

    private static String assignment(Parameter parameter, double value) {
        return parameter.key() + "=" + Numbers.plain(parameter, value);
    }
}
