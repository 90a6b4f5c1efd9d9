package org.pigisland.desktop.island;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import javafx.geometry.NodeOrientation;
import javafx.scene.AccessibleRole;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Point;
import org.pigisland.core.art.ground.Ground;
import org.pigisland.core.art.ground.Projection;
import org.pigisland.core.art.scene.Aim;
import org.pigisland.core.art.scene.IslandScene;
import org.pigisland.core.art.scene.Moment;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Event;
import org.pigisland.core.model.Snapshot;
import org.pigisland.core.model.Spot;
import org.pigisland.core.model.land.Island;
import org.pigisland.desktop.widget.Nodes;

/** The island on screen. Give it snapshots and events as they come, and have an {@link IslandRenderer} draw it once a frame. */
public final class IslandView extends Region {

    private final ImageView picture = new ImageView();

    private final Rectangle edge = new Rectangle();
    private @Nullable IslandScene scene;
    private @Nullable IslandPainter painter;
    private @Nullable CompletableFuture<Ground> coming;

    private double seconds;

    private double keptFree;
    private boolean heat;
    private int chosen = IslandScene.NOBODY;
    private int framedTile = Island.SEA;
    private IntPredicate signed = household -> true;
    private boolean resized = true;
    private boolean stale = true;
    private boolean figuresStale;

    public IslandView() {
        getStyleClass().add("island");
        setNodeOrientation(NodeOrientation.LEFT_TO_RIGHT);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        picture.setManaged(false);
        getChildren().add(picture);
        setClip(edge);
        sceneProperty().addListener((property, before, now) -> cancelGround());
    }

    /** Grounds are made one after another, so one for a screen that has gone would hold up the next screen's. */
    private void cancelGround() {
        if (coming != null && coming.cancel(false)) {
            coming = null;
            resized = true;
        }
    }

    /** Shows a match's next frame, and what happened on the way to it. */
    public void show(Frame frame) {
        if (scene == null || frame.jumped()) {
            jumpTo(frame.picture());
        } else {
            show(frame.picture());
        }
        Objects.requireNonNull(scene).showWaiting(frame.waiting());
        figuresStale |= frame.planning();
        frame.events().forEach(this::answer);
    }

    /** Shows the next state of the same run. */
    public void show(Snapshot next) {
        if (scene == null) {
            jumpTo(next);
        } else {
            scene.follow(next, seconds);
        }
    }

    /** Shows another run, or another time, with no movement on the way there. */
    public void jumpTo(Snapshot next) {
        resized |= scene == null
                || !scene.snapshot().land().island().equals(next.land().island());
        scene = new IslandScene(next, seconds);
        scene.showSigns(household -> signed.test(household));
        stale = true;
    }

    public void answer(Event event) {
        if (scene != null && painter != null) {
            scene.answer(event, painter.ground().landscape(), seconds);
        }
    }

    public void collapse() {
        if (scene != null) {
            scene.collapse(seconds);
        }
    }

    /** Leaves a share of the view's width, on the left, to a menu. */
    public void keepFree(double share) {
        keptFree = share;
    }

    /** Switches between the painted island and the heat map of its degradation. */
    public void showHeat(boolean on) {
        heat = on;
        stale = true;
    }

    /** Which households' pigs carry their sign. At first all do. */
    public void showSigns(IntPredicate households) {
        signed = households;
        figuresStale = true;
    }

    public void choose(int villager) {
        stale |= villager != chosen;
        chosen = villager;
    }

    public void showAim(@Nullable Aim aim) {
        if (scene != null) {
            scene.showAim(aim);
        }
    }

    public void pointAt(@Nullable Spot spot) {
        if (scene != null) {
            scene.pointAt(spot);
        }
    }

    public void frameTile(int tile) {
        stale |= tile != framedTile;
        framedTile = tile;
    }

    /** Like {@link #refresh}, but leaves the ground as it is. */
    public void redrawFigures() {
        figuresStale = true;
    }

    /** Draws again in the next frame, even if no time has passed. */
    public void refresh() {
        stale = true;
    }

    /** Whether the picture shows the current island at the current size. */
    public boolean ready() {
        return painter != null && coming == null && !resized;
    }

    /** Whether it shows a picture of its own, perhaps one for an earlier size. */
    public boolean painted() {
        return painter != null;
    }

    public Optional<Integer> villagerAt(double x, double y) {
        IslandScene shown = scene;
        return shown == null ? Optional.empty() : inTiles(x, y).flatMap(shown::villagerAt);
    }

    /** The land tile under a point of this view, or {@link Island#SEA}. */
    public int tileAt(double x, double y) {
        IslandScene shown = scene;
        return shown == null
                ? Island.SEA
                : inTiles(x, y)
                        .map(at -> shown.snapshot().land().island().tileAt(at.x(), at.y()))
                        .orElse(Island.SEA);
    }

    /** Where a place on the island is in this view. */
    public Optional<Point> placeOf(double x, double y) {
        return projection().map(view -> new Point(view.pixelX(x), view.pixelY(y)).multiply(1 / view.density()));
    }

    private Optional<Projection> projection() {
        return Optional.ofNullable(painter).map(current -> current.ground().projection());
    }

    public Optional<Point> inTiles(double x, double y) {
        return projection().map(view -> new Point(view.tileX(x * view.density()), view.tileY(y * view.density())));
    }

    void frame(IslandRenderer renderer, double elapsed, double progress, boolean reducedMotion) {
        seconds += elapsed;
        IslandScene shown = scene;
        if (shown == null || getScene() == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        fit(renderer, shown.snapshot().land().island());
        // Filling the sea in under the picture would cost as much as the picture.
        Nodes.mark(this, "painted", ready());
        if (elapsed > 0 || stale || figuresStale) {
            renderer.paintLater(this, new Moment(seconds, progress, reducedMotion));
        }
    }

    void paint(Moment now) {
        IslandScene shown = scene;
        IslandPainter current = painter;
        if (shown == null
                || current == null
                || !current.ground().island().equals(shown.snapshot().land().island())) {
            return;
        }
        if (!stale) {
            current.drawMoreSprites(shown.snapshot());
        }
        current.paintGround(shown, heat, stale, now);
        current.paintScene(shown, heat, chosen, framedTile, now);
        stale = false;
        figuresStale = false;
    }

    /** Orders the ground for the size that the view is about to have, so that it is made while the window opens. */
    void expect(IslandRenderer renderer, double width, double height, double scale) {
        Island island = Objects.requireNonNull(scene).snapshot().land().island();
        coming = renderer.ground(
                island, Projection.fit(island, width, height, density(renderer, width, height, scale), keptFree));
    }

    private static double density(IslandRenderer renderer, double width, double height, double scale) {
        return Math.min(scale, Math.sqrt(renderer.mostPixels() / (width * height)));
    }

    /** Orders a new ground when the island or the size has changed, and takes it when it is done. */
    private void fit(IslandRenderer renderer, Island island) {
        double density = density(
                renderer, getWidth(), getHeight(), getScene().getWindow().getRenderScaleX());
        if (coming != null && coming.isDone()) {
            CompletableFuture<Ground> done = coming;
            coming = null;
            Ground ground = done.join();
            painter =
                    new IslandPainter(ground, renderer.sheet(ground.projection().tile()));
            picture.setImage(painter.image());
            picture.setFitWidth(
                    ground.projection().width() / ground.projection().density());
            picture.setFitHeight(
                    ground.projection().height() / ground.projection().density());
            stale = true;
        }
        Ground earlier = painter == null ? null : painter.ground();
        if (coming == null
                && (resized || (earlier != null && earlier.projection().density() != density))) {
            resized = false;
            Projection wanted = Projection.fit(island, getWidth(), getHeight(), density, keptFree);
            if (earlier == null
                    || !earlier.island().equals(island)
                    || !earlier.projection().equals(wanted)) {
                if (!isVisible()) {
                    painter = null;
                    picture.setImage(null);
                }
                coming = renderer.ground(island, wanted);
            }
        }
    }

    @Override
    protected void layoutChildren() {
        resized |= edge.getWidth() != getWidth() || edge.getHeight() != getHeight();
        edge.setWidth(getWidth());
        edge.setHeight(getHeight());
    }
}
