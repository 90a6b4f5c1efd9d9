package org.pigisland.desktop.menu;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.match.Attempt;
import org.pigisland.core.present.home.ClassicPresenter;
import org.pigisland.core.present.home.MenuCard;
import org.pigisland.core.text.Languages;
import org.pigisland.core.text.Text;
import org.pigisland.core.voyage.Voyage;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.island.Backdrop;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenController;
import org.pigisland.desktop.preference.Preferences;
import org.pigisland.teaching.print.SinglePage;

/** All that is for teachers. It leads with a collapse to show. */
public final class TeachController extends ScreenController {
    private final ClassicPresenter classic;
    private final Voyage voyage;
    private final Languages languages;
    private final UserFiles files;

    @FXML
    private Button collapse;

    @FXML
    private Button lessons;

    @FXML
    private Button openClass;

    @FXML
    private Button lab;

    @FXML
    private Button experiments;

    @FXML
    private Label island;

    public TeachController(
            ClassicPresenter classic,
            boolean classIsOpen,
            Voyage voyage,
            Preferences preferences,
            Navigator navigator,
            Backdrop backdrop,
            UserFiles files) {
        super(GameScreen.TEACH, preferences.texts(), navigator, Route.To.HOME);
        this.classic = classic;
        this.voyage = voyage;
        this.files = files;
        languages = preferences.languages();
        backdrop.showLiving();
        MenuCards.fill(collapse, MenuCard.of(Illustration.RUINED, "teach.collapse", "teach.collapseAbout", texts));
        MenuCards.fill(lessons, MenuCard.of(Illustration.BOOK, "lesson.title", "teach.lessonsAbout", texts));
        MenuCards.fill(
                openClass,
                MenuCard.of(
                        Illustration.CLASS, classIsOpen ? "class.backTo" : "class.title", "teach.classAbout", texts));
        MenuCards.fill(lab, MenuCard.of(Illustration.LUSH, "lab.title", "teach.labAbout", texts));
        MenuCards.fill(
                experiments, MenuCard.of(Illustration.CHART, "experiment.title", "teach.experimentsAbout", texts));
        island.setText(texts.get("format.labelled", Text.of("teach.island"), classic.summary()));
    }

    @FXML
    private void collapse() {
        navigator.go(new Route.ToPlaying(Attempt.collapse(texts.get("teach.collapseTitle"))));
    }

    @FXML
    private void lessons() {
        navigator.go(Route.To.LESSONS);
    }

    @FXML
    private void openClass() {
        navigator.go(MenuRoutes.toClass(classic));
    }

    @FXML
    private void lab() {
        navigator.go(new Route.ToLab(classic.asCopy(classic.setup(Attempt.anySeed())), classic.seedChosen()));
    }

    @FXML
    private void experiments() {
        navigator.go(new Route.ToExperiment(classic.setup(1)));
    }

    @FXML
    private void changeIsland() {
        navigator.go(Route.To.TEACHERS_ISLAND);
    }

    @FXML
    private void compare() {
        files.chooseFolder(folder -> navigator.go(new Route.ToCompare(List.of(folder), Route.To.TEACH)));
    }

    @FXML
    private void pastClasses() {
        navigator.go(Route.To.PAST_CLASSES);
    }

    @FXML
    private void saveGame() {
        files.saveText("pig-island.html", () -> new SinglePage(languages, texts).game(voyage));
    }
}
