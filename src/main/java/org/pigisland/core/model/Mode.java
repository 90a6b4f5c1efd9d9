package org.pigisland.core.model;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pigisland.core.model.herd.AnimalView;
import org.pigisland.core.model.herd.Ledger;
import org.pigisland.core.model.household.Household;

/** A kind of round. It says which commands, scoring, goals and panels a round has. The methods' own bodies are the classic game's. */
public enum Mode {
    /** One player has the whole island: the classic round, the voyage and a class's race. */
    CLASSIC,

    /** Households share the island. Nothing rewards its health, or there would be no dilemma. */
    COMMONS {
        @Override
        boolean allows(Player player, Command command, Setup setup) {
            if (player.isChief()) {
                return !command.isMove();
            }
            boolean ownMove = command instanceof Command.Eat meal
                    ? meal.villager() == player.herder()
                    : command.equals(new Command.Send()) || command.equals(new Command.Feast());
            return ownMove && player.household() >= 0 && player.household() < setup.households();
        }

        @Override
        boolean send(World world, Player player, Consumer<Event> events) {
            Household own = world.households.get(player.household());
            return CommandRules.unless(
                    own.sendObstacle(world.tick, world.herd),
                    events,
                    () -> events.accept(
                            new Event.PigSent(own.send(world.tick, world.herd, world.rules, world.luck.classic()))));
        }

        @Override
        boolean feast(World world, Player player, Consumer<Event> events) {
            Household own = world.households.get(player.household());
            return CommandRules.unless(
                    own.feastObstacle(world.tick, world.herd),
                    events,
                    () -> world.serveFeast(own.feast(world.tick, world.herd, world.luck.classic()), events));
        }

        @Override
        boolean eat(World world, Player player, Command.Eat meal, Consumer<Event> events) {
            int own = player.household();
            return world.households.get(own).herder().eat(meal, world.rules, world.luck.ofHerder(own), events);
        }

        @Override
        void cook(World world) {
            world.households.live(
                    world.land, world.herd, world.village, world.rules, world.luck.classic(), world.luck::ofHerder);
        }

        @Override
        int points(World world) {
            return world.households.points();
        }

        @Override
        public List<Tap> taps(Parameters rules) {
            return Stream.of(Tap.FEWER, Tap.MORE, Tap.EAT, Tap.SEND, Tap.FEAST)
                    .filter(tap -> tap != Tap.EAT || rules.on(Parameter.HUNGER))
                    .toList();
        }

        @Override
        public List<Tool> tools(Parameters rules) {
            return List.of();
        }

        @Override
        public List<Goal> goals(Mission mission) {
            return List.of();
        }

        @Override
        public double lostBelow(Parameters rules) {
            return 0;
        }

        @Override
        public boolean hasStars() {
            return false;
        }

        @Override
        public boolean hasHouseholds() {
            return true;
        }

        @Override
        public boolean hasHeirs() {
            return true;
        }
    };

    public static Mode of(int households) {
        return households > 0 ? COMMONS : CLASSIC;
    }

    /** The one permission check. Every command passes it before it can change a run. */
    boolean allows(Player player, Command command, Setup setup) {
        return player.isChief();
    }

    boolean send(World world, Player player, Consumer<Event> events) {
        return CommandRules.unless(
                world.herd.size() == 0 ? Event.Refusal.NO_PIGS : world.canoeObstacle(), events, () -> {
                    world.canoes.launch(world.tick, world.rules);
                    events.accept(new Event.PigSent(world.herd.takeToSend(AnimalView.NO_OWNER, world.luck.classic())));
                });
    }

    boolean feast(World world, Player player, Consumer<Event> events) {
        int pigs = world.herd.size();
        return CommandRules.unless(
                world.feasts.obstacle(world.tick, pigs),
                events,
                () -> world.serveFeast(
                        world.herd.takeToFeast(AnimalView.NO_OWNER, Feasts.size(pigs), world.luck.classic()), events));
    }

    boolean eat(World world, Player player, Command.Eat meal, Consumer<Event> events) {
        return world.village.eat(meal, world.rules, world.luck.classic(), events);
    }

    /** One tick of what the herd gives to people. */
    void cook(World world) {
        world.village.dealDishes(world.herd.size(), world.health(), world.rules);
    }

    /** The points so far, before any bonus for health. */
    int points(World world) {
        if (world.rules.scoresHealing()) {
            return Points.forHealing(world.land.firstHealth(), world.health(), world.rules);
        }
        Ledger pigs = world.herd.ledger();
        return Points.of(world.tick / Clock.TICKS_PER_SECOND, pigs.sent(), pigs.feasted());
    }

    /** A player's buttons. */
    public List<Tap> taps(Parameters rules) {
        return List.of(Tap.SEND, Tap.FEAST);
    }

    public List<Tool> tools(Parameters rules) {
        return Tool.in(rules);
    }

    public List<Goal> goals(Mission mission) {
        return mission.goals();
    }

    /** An island that ends with less health than this is lost. */
    public double lostBelow(Parameters rules) {
        return rules.get(Parameter.LOST_BELOW);
    }

    /** Whether a round can be won, with stars and a bonus for health. */
    public boolean hasStars() {
        return true;
    }

    /** Whether a player has a household, with its herder and its purse, and not the village. Their panel shows the one or the other. */
    public boolean hasHouseholds() {
        return false;
    }

    /** Whether heirs play on after the round, and add to its points. */
    public boolean hasHeirs() {
        return false;
    }
}
