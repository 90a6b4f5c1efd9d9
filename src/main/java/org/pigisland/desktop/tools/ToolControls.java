package org.pigisland.desktop.tools;

import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.pigisland.core.match.Frame;
import org.pigisland.core.model.Tool;
import org.pigisland.core.present.play.Aiming;
import org.pigisland.core.present.play.ToolState;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.island.IslandPane;
import org.pigisland.desktop.island.IslandView;
import org.pigisland.desktop.navigation.Key;

/** Binds the pointer, the arrow keys, Space and the tools' buttons to {@link Aiming}, and shows its aim on the island. */
public final class ToolControls {
    private final IslandPane island;
    private final ToolPalette palette;
    private final Aiming aiming;
    private final Runnable onUse;
    private final Supplier<Frame> frame;
    private final Runnable onChange;
    private final CostTag tag = new CostTag();
    private boolean spaceDown;

    /** {@code onChange} asks for {@link #show}. */
    public ToolControls(
            IslandPane island,
            ToolPalette palette,
            Messages texts,
            Aiming aiming,
            Runnable onUse,
            Supplier<Frame> frame,
            Runnable onChange) {
        this.island = island;
        this.palette = palette;
        this.aiming = aiming;
        this.onUse = onUse;
        this.frame = frame;
        this.onChange = onChange;
        palette.open(texts, this::take);
        island.getChildren().add(tag);
        IslandView view = island.view();
        view.addEventHandler(MouseEvent.MOUSE_MOVED, this::pointAt);
        view.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::pointAt);
        view.addEventHandler(MouseEvent.MOUSE_EXITED, event -> aim(() -> aiming.pointAt(null)));
        view.addEventFilter(MouseEvent.MOUSE_PRESSED, this::click);
        view.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        view.addEventFilter(KeyEvent.KEY_RELEASED, event -> spaceDown &= event.getCode() != KeyCode.SPACE);
        view.focusedProperty().addListener(change -> spaceDown = false);
    }

    /** While the island has the keys, taking a tool again asks someone else to do its work. */
    public void take(Tool tool) {
        aim(() -> {
            if (island.view().isFocused()) {
                aiming.takeAgain(tool);
            } else {
                aiming.take(tool);
            }
            island.view().requestFocus();
        });
    }

    private void aim(Runnable change) {
        if (aiming.inHand().isPresent()) {
            change.run();
            onChange.run();
            island.view().redrawFigures();
        }
    }

    private void pointAt(MouseEvent mouse) {
        // Only the aim is shown anew, since a pointer can move several times in a frame.
        if (aiming.inHand().isPresent()) {
            aiming.pointAt(island.view().inTiles(mouse.getX(), mouse.getY()).orElse(null));
            show(aiming.state());
            island.view().redrawFigures();
        }
    }

    /** A click with the other button, or in a pause that takes no orders, is left to the screen, which opens a villager's card. */
    private void click(MouseEvent mouse) {
        pointAt(mouse);
        if (mouse.getButton() == MouseButton.PRIMARY
                && aiming.inHand().isPresent()
                && (!frame.get().paused() || frame.get().planning())) {
            mouse.consume();
            island.view().requestFocus();
            aim(onUse);
        }
    }

    private void press(KeyEvent key) {
        boolean space = key.getCode() == KeyCode.SPACE;
        if (aiming.inHand().isEmpty()
                || island.inLandView()
                || !(space || key.getCode().isArrowKey())) {
            return;
        }
        key.consume();
        if (!space) {
            aim(() -> aiming.step(Key.directionOf(key.getCode())));
        } else if (!spaceDown) {
            spaceDown = true;
            aim(onUse);
        }
    }

    public void show(ToolState tools) {
        palette.show(tools.buttons());
        island.view().showAim(tools.aim());
        tag.show(tools.tag(), island.view());
    }
}
