package org.pigisland.ui.lab;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.DoubleConsumer;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.pigisland.model.Difficulty;
import org.pigisland.model.Parameter;
import org.pigisland.model.Parameters;
import org.pigisland.model.Unit;
import org.pigisland.text.Messages;
import org.pigisland.ui.widget.Nodes;
import org.pigisland.ui.widget.WrappingLabel;

/** The control for one parameter, made from its declaration: a slider over its range, or a switch. */
final class Dial extends VBox {
    private static final MathContext TWO_DIGITS = new MathContext(2);
    private static final int NOTCHES = 100;

    private final Parameter parameter;
    private final Messages texts;
    private final DoubleConsumer onChoice;
    private final Slider slider = new Slider(0, NOTCHES, 0);
    private final ToggleSwitch toggle = new ToggleSwitch();
    private final Label figure = Nodes.styled(new Label(), "strong");

    /** The slider is bent so that the usual value lies well inside it, even for "3 of 3600". */
    private final double bend;

    private double shown = Double.NaN;
    private boolean following;

    Dial(Parameter parameter, Messages texts, DoubleConsumer onChoice) {
        this.parameter = parameter;
        this.texts = texts;
        this.onChoice = onChoice;
        double usual =
                (Difficulty.MEDIUM.parameters().get(parameter) - parameter.min()) / (parameter.max() - parameter.min());
        bend = usual <= 0 ? 1 : Math.max(1, Math.log(usual) / Math.log(0.33));
        String meaning = texts.name("parameter", parameter);
        WrappingLabel name = WrappingLabel.of(parameter.startOnly() ? texts.get("lab.afterReset", meaning) : meaning);
        Control control = parameter.unit() == Unit.SWITCH ? toggle : slider;
        control.setId(parameter.key());
        control.setAccessibleText(name.getText());
        name.setMaxWidth(Double.MAX_VALUE);
        name.setTooltip(new Tooltip(parameter.key() + " (" + texts.name("unit", parameter.unit()) + ")"));
        figure.setMinWidth(USE_PREF_SIZE);
        toggle.setMinWidth(USE_PREF_SIZE);
        HBox.setHgrow(name, Priority.ALWAYS);
        getChildren().add(Nodes.styled(new HBox(name, control == toggle ? toggle : figure), "row"));
        if (control == slider) {
            getChildren().add(slider);
        }
        slider.setBlockIncrement(
                parameter.unit().whole() ? Math.max(1, NOTCHES / (parameter.max() - parameter.min())) : 1);
        slider.valueProperty().addListener((property, before, notch) -> choose(valueAt(notch.doubleValue())));
        toggle.selectedProperty().addListener((property, before, on) -> choose(on ? 1 : 0));
    }

    private double valueAt(double notch) {
        double value = parameter.min() + (parameter.max() - parameter.min()) * Math.pow(notch / NOTCHES, bend);
        double rounded = parameter.unit().whole()
                ? Math.rint(value)
                : BigDecimal.valueOf(value)
                        .setScale(4, RoundingMode.HALF_UP)
                        .round(TWO_DIGITS)
                        .doubleValue();
        return Math.max(parameter.min(), Math.min(parameter.max(), rounded));
    }

    private void choose(double value) {
        if (!following && value != shown) {
            shown = value;
            figure.setText(texts.number(value));
            onChoice.accept(value);
        }
    }

    /** Follows a value that changed elsewhere: by a scenario's event, a drought or a rewind. */
    void show(Parameters now, Parameters afterReset) {
        double value = (parameter.startOnly() ? afterReset : now).get(parameter);
        if (value != shown && !slider.isValueChanging()) {
            shown = value;
            following = true;
            figure.setText(texts.number(value));
            slider.setValue(
                    NOTCHES * Math.pow((value - parameter.min()) / (parameter.max() - parameter.min()), 1 / bend));
            toggle.setSelected(value != 0);
            following = false;
        }
    }
}
