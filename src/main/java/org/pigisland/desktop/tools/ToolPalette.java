package org.pigisland.desktop.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.pigisland.core.model.Tool;
import org.pigisland.core.present.play.ToolState;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.widget.Meter;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** A button for each tool that the round has. One is always in hand. */
public final class ToolPalette extends TilePane {
    private final List<Consumer<ToolState.ToolButton>> buttons = new ArrayList<>();
    private List<Tool> tools = List.of();
    private Consumer<Tool> onChoice = tool -> {};
    private String keys = "";
    private boolean inRow;

    public ToolPalette() {
        getStyleClass().add("tool-palette");
        Nodes.show(this, false);
    }

    /** Makes the buttons low, and puts them side by side. */
    public void layInRow() {
        inRow = true;
        getStyleClass().add("in-row");
    }

    void open(Messages texts, Consumer<Tool> choiceListener) {
        keys = texts.get("tool.keys");
        onChoice = choiceListener;
    }

    void show(List<ToolState.ToolButton> now) {
        List<Tool> offered = now.stream().map(ToolState.ToolButton::tool).toList();
        if (!offered.equals(tools)) {
            tools = offered;
            buttons.clear();
            getChildren().setAll(now.stream().map(this::button).toList());
            setPrefColumns(inRow ? tools.size() : 1);
            Nodes.show(this, !tools.isEmpty());
        }
        Nodes.showEach(buttons, now);
    }

    private ToggleButton button(ToolState.ToolButton tool) {
        Meter ready = Nodes.styled(new Meter(), "thin", "canoes");
        Nodes.show(ready, tool.ready() >= 0);
        Node picture = Picture.of(tool.icon(), "tool-picture");
        Node name =
                inRow ? Nodes.label(tool.name(), "tool-name") : WrappingLabel.of(tool.name(), "middle", "tool-name");
        Node digit = Nodes.label(tool.digit(), "keycap");
        VBox face = Nodes.styled(
                inRow ? new VBox(Nodes.row(digit, picture, name), ready) : new VBox(picture, name, digit, ready),
                "tool-face");
        face.setMinHeight(USE_PREF_SIZE);
        ToggleButton button =
                Nodes.explained(Nodes.styled(new ToggleButton(null, face), "tool"), tool.help() + "\n" + keys);
        button.setId(tool.tool().key());
        button.setAccessibleText(tool.name());
        // Space belongs to the island.
        button.setFocusTraversable(false);
        button.setOnAction(event -> onChoice.accept(tool.tool()));
        buttons.add(now -> {
            button.setSelected(now.inHand());
            ready.setShare(now.ready());
        });
        return button;
    }
}
