package org.pigisland.desktop.play;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.pigisland.core.present.result.SumLine;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.WrappingLabel;

/** Lays a score out as a sum. */
public final class SumTable {
    private SumTable() {}

    public static void fill(GridPane table, List<SumLine> lines) {
        for (SumLine line : lines) {
            Label amount = Nodes.label(line.amount(), line.weight().key());
            Label working = Nodes.label(line.how(), "small");
            for (Label label : List.of(amount, working)) {
                label.setMinWidth(Region.USE_PREF_SIZE);
                GridPane.setHalignment(label, HPos.RIGHT);
            }
            WrappingLabel name = WrappingLabel.of(line.what(), line.weight().key());
            GridPane.setHgrow(name, Priority.ALWAYS);
            table.addRow(table.getRowCount(), name, working, amount);
        }
    }
}
