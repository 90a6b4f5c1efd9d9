package org.pigisland.desktop.commons;

import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Pane;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.match.Neighbours;
import org.pigisland.core.match.TableRules;
import org.pigisland.core.model.Setup;
import org.pigisland.core.present.play.Poster;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.island.Backdrop;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.widget.Choice;
import org.pigisland.desktop.widget.Lists;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.PictureLine;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.teaching.classbook.Rule;
import org.pigisland.teaching.classbook.Vote;

/** The commons for one player: what it is about, who the neighbours are, and which rules hold. */
public final class NewCommonsController extends ScreenController {
    private final Route.ToCommons start;
    private final CommonsChoices choices;

    @FXML
    private Pane about;

    @FXML
    private TitledPane more;

    @FXML
    private Choice<Neighbours> neighbours;

    @FXML
    private ComboBox<Integer> quota;

    @FXML
    private ComboBox<Integer> fine;

    @FXML
    private Switch watch;

    @FXML
    private Switch plots;

    public NewCommonsController(
            Route.ToCommons start, CommonsChoices choices, Messages texts, Navigator navigator, Backdrop backdrop) {
        super(GameScreen.NEW_COMMONS, texts, navigator, Route.To.PLAY);
        this.start = start;
        this.choices = choices;
        backdrop.showLiving();
        Setup setup = start.plan().setup(1, Neighbours.HOUSEHOLDS);
        Poster poster = Poster.explaining(setup, false, texts);
        Stream.concat(
                        poster.steps().stream(),
                        Stream.of(
                                Poster.Step.of(Illustration.LUSH, poster.last()),
                                Poster.Step.of(Illustration.HUNGRY, poster.note())))
                .filter(step -> !step.words().isEmpty())
                .forEach(step -> about.getChildren().add(new PictureLine(step)));
        TableRules given = TableRules.of(setup.parameters());
        TableRules rules = given.equals(TableRules.NONE) ? choices.rules : given;
        neighbours.offer(List.of(Neighbours.values()), choices.neighbours, kind -> texts.name("alone", kind));
        Lists.offer(
                quota,
                with(Rule.QUOTA.choices(), rules.quota()),
                rules.quota(),
                pigs -> texts.get(Rule.QUOTA.wordFor(pigs)));
        Lists.offer(
                fine,
                with(Rule.FINE.choices(), rules.fine()),
                rules.fine(),
                points -> texts.get(Rule.FINE.wordFor(points)));
        watch.setSelected(rules.watch());
        plots.setSelected(rules.plots());
        // A small window has room for one of the two.
        more.expandedProperty().addListener((property, before, open) -> Nodes.show(about, !open));
        more.setExpanded(!rules.equals(TableRules.NONE));
        fine.disableProperty()
                .bind(watch.selectedProperty().not().or(quota.valueProperty().isEqualTo(0)));
    }

    /** A scenario may have a value that no council offers. */
    private static List<Integer> with(List<Integer> usual, int value) {
        return Stream.concat(usual.stream(), Stream.of(value))
                .distinct()
                .sorted()
                .toList();
    }

    private TableRules rules() {
        return Vote.count(List.of(
                Vote.of(new TableRules(quota.getValue(), watch.isSelected(), fine.getValue(), plots.isSelected()))));
    }

    @FXML
    private void play() {
        Setup setup = rules().bind(start.plan().setup(1, Neighbours.HOUSEHOLDS));
        navigator.go(new Route.ToPlaying(
                Attempt.first(setup, start.name(), true), neighbours.value().styles(), watch.isSelected(), start));
    }

    @Override
    public void closed() {
        choices.neighbours = neighbours.value();
        choices.rules = rules();
    }
}
