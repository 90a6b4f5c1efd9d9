package org.pigisland.core.page.game;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.codec.Tree;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.page.Device;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.PlayerName;

/** What the game's HTML file keeps in the browser. The best classic round of each difficulty is a landing too. */
record GameProgress(int format, String name, Difficulty difficulty, List<Landing> landings) {
    private static final int NEWEST = 2;
    private static final String KEY = "game";
    private static final GameProgress NONE = new GameProgress(NEWEST, "", Difficulty.MEDIUM, List.of());

    /** Format 1, which kept no maps. */
    record WithoutMaps(int format, String name, Difficulty difficulty, List<Row> landings) {
        record Row(String name, String island, int stars, int score) {}
    }

    /** Empty if it is damaged or from a later release. It must then not be overwritten. */
    static Optional<GameProgress> on(Device device) {
        String stored = device.recall(KEY);
        try {
            return Optional.of(stored.isEmpty() ? NONE : read(device.json().read(stored)))
                    .filter(progress -> progress.format <= NEWEST);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static GameProgress read(@Nullable Object tree) {
        WithoutMaps plain = Tree.read(WithoutMaps.class, tree);
        if (plain.format > 1) {
            return Tree.read(GameProgress.class, tree);
        }
        List<Landing> landings = plain.landings.stream()
                .map(row -> new Landing(row.name, row.island, row.stars, row.score))
                .toList();
        return new GameProgress(NEWEST, plain.name, plain.difficulty, landings);
    }

    static GameProgress orNone(Device device) {
        return on(device).orElse(NONE);
    }

    /** Changes what is stored at this moment, since another tab may have sailed on. */
    static void change(Device device, UnaryOperator<GameProgress> change) {
        on(device).ifPresent(progress -> device.remember(KEY, device.json().write(Tree.of(change.apply(progress)))));
    }

    static String classicIsland(Difficulty difficulty) {
        return "classic-" + difficulty.key();
    }

    Logbook logbook() {
        return new Logbook(landings, false);
    }

    String player() {
        return PlayerName.fitted(name);
    }

    GameProgress with(Landing landing) {
        return new GameProgress(
                format, name, difficulty, logbook().with(landing).landings());
    }

    GameProgress with(String newName, Difficulty newDifficulty) {
        return new GameProgress(format, newName, newDifficulty, landings);
    }
}
