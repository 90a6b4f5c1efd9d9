package org.pigisland.model;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pigisland.model.Event.Refusal;
import org.pigisland.model.herd.Herd;
import org.pigisland.model.herd.PigView;
import org.pigisland.model.household.Household;

/** What each command does, once its player is known to be allowed it. Each answers whether it took effect. */
record CommandRules(World world, Player player, Consumer<Event> events) implements Command.Handler<Boolean> {
    @Override
    public Boolean send(Command.Send command) {
        Herd herd = world.herd;
        if (!player.isChief()) {
            return unless(
                    household().sendObstacle(world.tick, herd),
                    () -> events.accept(new Event.PigSent(household().send(world.tick, herd, world.rules, dice()))));
        }
        Refusal noCanoe = world.canoes.free(world.tick, world.rules) == 0 ? Refusal.NO_CANOE : null;
        return unless(herd.size() == 0 ? Refusal.NO_PIGS : noCanoe, () -> {
            world.canoes.launch(world.tick, world.rules);
            events.accept(new Event.PigSent(herd.takeToSend(PigView.NO_OWNER, dice())));
        });
    }

    @Override
    public Boolean feast(Command.Feast command) {
        Herd herd = world.herd;
        if (!player.isChief()) {
            return unless(
                    household().feastObstacle(world.tick, herd),
                    () -> serve(household().feast(world.tick, herd, dice())));
        }
        return unless(
                world.feasts.obstacle(world.tick, herd.size()),
                () -> serve(herd.takeToFeast(PigView.NO_OWNER, Feasts.size(herd.size()), dice())));
    }

    private void serve(List<PigView> pigs) {
        world.feasts.hold(world.tick);
        events.accept(new Event.FeastHeld(pigs));
        world.village.serveFeast(world.rules, dice(), events);
        world.households.joinFeast(world.rules, world.luck::ofHerder, events);
    }

    @Override
    public Boolean eat(Command.Eat command) {
        return player.isChief()
                ? world.village.eat(command, world.rules, dice(), events)
                : household().herder().eat(command, world.rules, world.luck.ofHerder(player.household()), events);
    }

    @Override
    public Boolean giveCharm(Command.GiveCharm command) {
        return world.village.give(command, events);
    }

    @Override
    public Boolean tune(Command.Tune command) {
        world.rules = world.rules.with(command.parameter(), command.value());
        return true;
    }

    @Override
    public Boolean addPigs(Command.AddPigs command) {
        world.herd.resize((long) world.herd.size() + command.count(), world.rules, dice(), events);
        return true;
    }

    private boolean unless(@Nullable Refusal obstacle, Runnable deed) {
        if (obstacle == null) {
            deed.run();
        } else {
            events.accept(new Event.Refused(obstacle));
        }
        return obstacle == null;
    }

    private Household household() {
        return world.households.get(player.household());
    }

    private Dice dice() {
        return world.luck.classic();
    }
}
