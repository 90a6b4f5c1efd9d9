package org.pigisland.format;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
        double second = event.only("second", "set").get("second").real(0, Parameter.ROUND_SECONDS.max());
        return readTunes(event.get("set")).stream()
                .map(tune -> new Setup.Change(second, tune))
                .toList();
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
            writeValue(change.tune().parameter(), change.tune().value(), event.putObject("set"));
        }
    }
}
