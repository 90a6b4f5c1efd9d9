package org.pigisland.files.format;

import java.util.stream.Stream;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Player;
import org.pigisland.core.model.Setup;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.round.Move;
import org.pigisland.core.text.Numbers;
import org.pigisland.core.text.Text;
import tools.jackson.databind.node.ObjectNode;

/** A replay's commands. Their names in the file are fixed here, apart from the names of classes. */
final class MoveJson {
    private enum Type implements Keyed {
        SEND,
        FEAST,
        FINISH,
        EAT,
        CHARM,
        SET,
        ADD_PIGS,
        ADD_DOGS,
        STORM
    }

    private MoveJson() {}

    static void write(Move move, ObjectNode into) {
        into.put("tick", move.tick());
        if (!move.player().isChief()) {
            into.put("household", move.player().household());
        }
        write(move.command(), into);
    }

    private static void write(Command command, ObjectNode into) {
        if (command instanceof Command.Send) {
            as(Type.SEND, into);
        } else if (command instanceof Command.Feast) {
            as(Type.FEAST, into);
        } else if (command instanceof Command.Finish) {
            as(Type.FINISH, into);
        } else if (command instanceof Command.Eat meal) {
            as(Type.EAT, into)
                    .put("villager", meal.villager())
                    .put("food", meal.food().key())
                    .put("count", meal.count());
        } else if (command instanceof Command.GiveCharm gift) {
            as(Type.CHARM, into)
                    .put("villager", gift.villager())
                    .put("charm", gift.charm().key());
        } else if (command instanceof Command.Tune tune) {
            SetupJson.writeValue(
                    tune.parameter(), tune.value(), as(Type.SET, into).putObject("set"));
        } else if (command instanceof Command.AddPigs pigs) {
            as(Type.ADD_PIGS, into).put("count", pigs.count());
        } else if (command instanceof Command.AddDogs dogs) {
            as(Type.ADD_DOGS, into).put("count", dogs.count());
        } else if (command instanceof Command.Storm storm) {
            SetupJson.writeStorm(storm, as(Type.STORM, into));
        } else if (command instanceof Command.Use order) {
            as(order.tool(), into)
                    .put("x", Numbers.exact(order.spot().x()))
                    .put("y", Numbers.exact(order.spot().y()));
            if (order.villager() != Command.Use.NEAREST) {
                into.put("villager", order.villager());
            }
        } else {
            throw new IllegalArgumentException("No form for " + command);
        }
    }

    private static ObjectNode as(Keyed type, ObjectNode into) {
        return into.put("type", type.key());
    }

    /** A tool's own name is the type of its moves. */
    static Move read(JsonField field) {
        Keyed type = field.get("type")
                .choice(Stream.<Keyed>concat(Stream.of(Type.values()), Stream.of(Tool.values()))
                        .toArray(Keyed[]::new));
        Command command = type instanceof Tool tool
                ? tool.at(spot(field), field.has("villager") ? villager(field) : Command.Use.NEAREST)
                : switch ((Type) type) {
                    case SEND -> new Command.Send();
                    case FEAST -> new Command.Feast();
                    case FINISH -> new Command.Finish();
                    case EAT ->
                        new Command.Eat(villager(field), field.get("food").choice(Food.values()), count(field));
                    case CHARM ->
                        new Command.GiveCharm(
                                villager(field), field.get("charm").choice(Charm.values()));
                    case SET ->
                        SetupJson.readTunes(field.get("set")).stream()
                                .findFirst()
                                .orElseThrow(() -> field.fault(Text.of("error.missingKey", "set")));
                    case ADD_PIGS -> new Command.AddPigs(count(field));
                    case ADD_DOGS -> new Command.AddDogs(count(field));
                    case STORM -> SetupJson.readStorm(field.get(SetupJson.STORM));
                };
        Player player = field.get(
                "household", household -> new Player(household.whole(0, Setup.MOST_HOUSEHOLDS - 1)), Player.CHIEF);
        return new Move(field.get("tick").whole(0, Clock.ticks(Parameter.ROUND_SECONDS.max())), player, command);
    }

    private static Spot spot(JsonField field) {
        return Spot.at(field.get("x").real(0, Island.WIDTH), field.get("y").real(0, Island.HEIGHT));
    }

    private static int villager(JsonField field) {
        return field.get("villager").whole(0, new Player(Setup.MOST_HOUSEHOLDS - 1).herder());
    }

    private static int count(JsonField field) {
        return field.get("count").whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
}
