package org.pigisland.ui.island;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.pigisland.art.ground.Ground;
import org.pigisland.art.ground.Landscape;
import org.pigisland.art.ground.Projection;
import org.pigisland.model.land.Island;

/** Makes the slow parts of island pictures for one window: grounds on a thread of its own, and sprite sheets. */
public final class IslandRenderer implements AutoCloseable {
    private static final int SHEETS_KEPT = 3;

    private final ExecutorService painter = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "pig-island-ground");
        thread.setDaemon(true);
        return thread;
    });
    private final Deque<SpriteSheet> sheets = new ArrayDeque<>();

    /** The last island's landscape, for its next size or its next view. Only the painter's thread touches it. */
    private @Nullable Landscape landscape;

    CompletableFuture<Ground> ground(Island island, Projection projection) {
        return CompletableFuture.supplyAsync(
                () -> {
                    if (landscape == null || landscape.island() != island) {
                        landscape = new Landscape(island);
                    }
                    return new Ground(landscape, projection);
                },
                painter);
    }

    SpriteSheet sheet(int tile) {
        int size = Math.min(tile, SpriteSheet.LARGEST_TILE);
        SpriteSheet sheet =
                sheets.stream().filter(kept -> kept.tile() == size).findFirst().orElseGet(() -> new SpriteSheet(size));
        sheets.remove(sheet);
        sheets.addFirst(sheet);
        if (sheets.size() > SHEETS_KEPT) {
            sheets.removeLast();
        }
        return sheet;
    }

    @Override
    public void close() {
        painter.shutdownNow();
    }
}
