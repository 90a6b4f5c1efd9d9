package org.pigisland.format;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pigisland.model.Command;
import org.pigisland.model.Parameter;
import org.pigisland.model.Setup;
import org.pigisland.model.Unit;
import org.pigisland.text.Numbers;
import org.pigisland.text.Text;
import org.pigisland.text.UserInput;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Parameters and scheduled changes, as scenarios, replays and results all write them. */
final class SetupJson {
    static final String ADD_PIGS = "addPigs";

    private SetupJson() {}

    static Map<Parameter, Double> readParameters(JsonField field) {
        Map<Parameter, Double> values = new EnumMap<>(Parameter.class);
        for (JsonField member : field.members()) {
            Parameter parameter = member.as(typed -> UserInput.parameter(member.key()));
            values.put(parameter, member.as(typed -> UserInput.value(parameter, typed)));
        }
        return values;
    }

    static List<Command.Tune> readTunes(JsonField field) {
        List<Command.Tune> tunes = new ArrayList<>();
        readParameters(field).forEach((parameter, value) -> {
            if (parameter.startOnly()) {
                throw field.get(parameter.key()).fault(Text.of("error.startOnly", parameter.key()));
            }
            tunes.add(new Command.Tune(parameter, value));
        });
        return tunes;
    }

    static List<Setup.Change> readSchedule(JsonField events) {
        return events.list(SetupJson::readEvent).stream().flatMap(List::stream).toList();
    }

    private static List<Setup.Change> readEvent(JsonField event) {
        double second = event.only("second", "set", ADD_PIGS).get("second").real(0, Parameter.ROUND_SECONDS.max());
        int most = (int) Parameter.MAX_PIGS.max();
        Optional<Command> pigs = event.optional(ADD_PIGS).map(count -> new Command.AddPigs(count.whole(-most, most)));
        List<Command.Tune> tunes =
                pigs.isPresent() && event.optional("set").isEmpty() ? List.of() : readTunes(event.get("set"));
        return Stream.concat(tunes.stream(), pigs.stream())
                .map(command -> new Setup.Change(second, command))
                .toList();
    }

    /** The oldest format of scenarios and replays that can hold these changes, so that older games open what they can. */
    static int formatFor(List<Setup.Change> schedule) {
        return schedule.stream().anyMatch(change -> change.match(tune -> false, pigs -> true)) ? 2 : 1;
    }

    static void writeParameters(Map<Parameter, Double> values, ObjectNode into) {
        new TreeMap<>(values).forEach((parameter, value) -> writeValue(parameter, value, into));
    }

    static void writeValue(Parameter parameter, double value, ObjectNode into) {
        if (parameter.unit() == Unit.SWITCH) {
            into.put(parameter.key(), value != 0);
        } else {
            into.put(parameter.key(), Numbers.exact(value));
        }
    }

    static void writeSchedule(List<Setup.Change> schedule, ArrayNode into) {
        for (Setup.Change change : schedule) {
            ObjectNode event = into.addObject().put("second", Numbers.exact(change.second()));
            change.match(
                    tune -> {
                        writeValue(tune.parameter(), tune.value(), event.putObject("set"));
                        return event;
                    },
                    pigs -> event.put(ADD_PIGS, pigs));
        }
    }
}
