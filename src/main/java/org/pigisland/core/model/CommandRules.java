package org.pigisland.core.model;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What each command does to the world, once its player is known to be allowed it. */
final class CommandRules {
    private CommandRules() {}

    /** Returns whether the command took effect. */
    static boolean apply(Command command, World world, Player player, Consumer<Event> events) {
        if (command instanceof Command.Send) {
            return world.mode.send(world, player, events);
        } else if (command instanceof Command.Feast) {
            return world.mode.feast(world, player, events);
        } else if (command instanceof Command.Eat meal) {
            return world.mode.eat(world, player, meal, events);
        } else if (command instanceof Command.GiveCharm gift) {
            return world.village.give(gift, world.rules, events);
        } else if (command instanceof Command.Use order) {
            return use(order, world, events);
        } else if (command instanceof Command.Storm storm) {
            world.land.strike(storm, world.rules);
        } else if (command instanceof Command.Tune tune) {
            world.rules = world.rules.with(tune.parameter(), tune.value());
        } else if (command instanceof Command.AddPigs pigs) {
            world.herd.resize((long) world.herd.size() + pigs.count(), world.rules, world.luck.classic(), events);
        } else if (command instanceof Command.AddDogs dogs) {
            world.addDogs(dogs.count(), events);
        } else {
            throw new IllegalArgumentException("No rule for " + command);
        }
        return true;
    }

    private static boolean use(Command.Use order, World world, Consumer<Event> events) {
        Tool tool = order.tool();
        boolean has = world.rules.on(tool.parameter());
        return unless(has ? tool.rule().obstacle(world, order) : Event.Refusal.NO_SUCH_TOOL, events, () -> {
            tool.rule().use(world, order, events);
            events.accept(new Event.ToolUsed(tool, order.spot()));
        });
    }

    /** Does the deed, or says what stands in its way. */
    static boolean unless(Event.@Nullable Refusal obstacle, Consumer<Event> events, Runnable deed) {
        if (obstacle == null) {
            deed.run();
        } else {
            events.accept(new Event.Refused(obstacle));
        }
        return obstacle == null;
    }
}
