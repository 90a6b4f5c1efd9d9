package org.pigisland.core.round;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pigisland.core.model.Clock;
import org.pigisland.core.model.Command;
import org.pigisland.core.model.Keyed;
import org.pigisland.core.model.Parameter;
import org.pigisland.core.model.Player;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.Tool;
import org.pigisland.core.model.land.Island;
import org.pigisland.core.model.village.Charm;
import org.pigisland.core.model.village.Food;
import org.pigisland.core.text.UserInput;

/**
 * A player's moves in very few characters, since a learning platform keeps only 4,096 of all of a pupil's work. Each move is the
 * ticks since the one before, and then what it is, unless it sends a pig: {@code 12 3 40:feast 5:rest:125:70:-1}.
 * An experimenter's commands have no form here, so no hand-in can hold one.
 */
public final class MoveText {
    private MoveText() {}

    public static String of(List<Move> moves) {
        List<String> words = new ArrayList<>();
        int tick = 0;
        for (Move move : moves) {
            words.add(Stream.concat(Stream.of(move.tick() - tick), parts(move.command()).stream())
                    .map(String::valueOf)
                    .collect(Collectors.joining(":")));
            tick = move.tick();
        }
        return String.join(" ", words);
    }

    private static List<Object> parts(Command command) {
        if (command instanceof Command.Send) {
            return List.of();
        } else if (command instanceof Command.Feast) {
            return List.of("feast");
        } else if (command instanceof Command.Finish) {
            return List.of("finish");
        } else if (command instanceof Command.Eat meal) {
            return List.of("eat", meal.villager(), meal.food().key(), meal.count());
        } else if (command instanceof Command.GiveCharm gift) {
            return List.of("charm", gift.villager(), gift.charm().key());
        } else if (command instanceof Command.Use use) {
            return List.of(
                    use.tool().key(), use.spot().tenthsAcross(), use.spot().tenthsDown(), use.villager());
        }
        throw new IllegalArgumentException("No form for " + command);
    }

    public static List<Move> read(String text) {
        List<Move> moves = new ArrayList<>();
        int tick = 0;
        for (String word : text.isEmpty() ? new String[0] : text.split(" ", -1)) {
            List<String> parts = List.of(word.split(":", -1));
            tick += whole(parts, 0, 0, Clock.ticks(Parameter.ROUND_SECONDS.max()) - tick);
            moves.add(new Move(tick, Player.CHIEF, parts.size() == 1 ? new Command.Send() : command(parts)));
        }
        return moves;
    }

    private static Command command(List<String> parts) {
        int villagers = (int) Parameter.VILLAGERS.max();
        return switch (parts.get(1)) {
            case "feast" -> new Command.Feast();
            case "finish" -> new Command.Finish();
            case "eat" ->
                new Command.Eat(
                        whole(parts, 2, 0, villagers),
                        choice(parts, 3, Food.values()),
                        whole(parts, 4, 1, Integer.MAX_VALUE));
            case "charm" -> new Command.GiveCharm(whole(parts, 2, 0, villagers), choice(parts, 3, Charm.values()));
            default ->
                choice(parts, 1, Tool.values())
                        .at(
                                new Spot(
                                        whole(parts, 2, 0, Spot.TENTHS * Island.WIDTH),
                                        whole(parts, 3, 0, Spot.TENTHS * Island.HEIGHT)),
                                whole(parts, 4, Command.Use.NEAREST, villagers));
        };
    }

    private static int whole(List<String> parts, int place, int least, int most) {
        return (int) UserInput.whole("moves", place < parts.size() ? parts.get(place) : "", least, most);
    }

    private static <T extends Keyed> T choice(List<String> parts, int place, T[] choices) {
        return UserInput.choice("moves", place < parts.size() ? parts.get(place) : "", choices);
    }
}
