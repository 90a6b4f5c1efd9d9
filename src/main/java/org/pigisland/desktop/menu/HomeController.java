package org.pigisland.desktop.menu;

import java.util.Optional;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.expedition.Journal;
import org.pigisland.core.player.NewName;
import org.pigisland.core.player.PlayerName;
import org.pigisland.core.player.WayToPlay;
import org.pigisland.core.present.home.ClassicPresenter;
import org.pigisland.core.present.home.MenuCard;
import org.pigisland.core.present.home.PlayerMenu;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.island.Backdrop;
import org.pigisland.desktop.navigation.Controller;
import org.pigisland.desktop.navigation.GameScreen;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.preference.Preferences;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.CheckedField;
import org.pigisland.files.storage.DataFolder;

/** Who is playing, what they played last, and the ways to everything else. */
public final class HomeController extends Controller {
    private final Function<String, PlayerMenu> menus;
    private final ClassicPresenter classic;
    private final boolean asksName;
    private final boolean classIsOpen;
    private final DataFolder data;
    private final Navigator navigator;
    private final Preferences preferences;
    private final UserFiles files;
    private final String nameAtStart;
    private final CheckedField checkedName;

    @FXML
    private TextField name;

    @FXML
    private Label nameFault;

    @FXML
    private Button goOn;

    @FXML
    private Button play;

    @FXML
    private Button teach;

    public HomeController(
            boolean asksName,
            Function<String, PlayerMenu> menus,
            ClassicPresenter classic,
            boolean classIsOpen,
            DataFolder data,
            Navigator navigator,
            Preferences preferences,
            Backdrop backdrop,
            UserFiles files,
            BackgroundTasks tasks) {
        super(GameScreen.HOME, preferences.texts());
        this.asksName = asksName;
        this.menus = menus;
        this.classic = classic;
        this.classIsOpen = classIsOpen;
        this.data = data;
        this.navigator = navigator;
        this.preferences = preferences;
        this.files = files;
        backdrop.showLiving();
        nameAtStart = preferences.settings().name();
        name.setText(nameAtStart);
        checkedName = CheckedField.forName(name, nameFault, texts);
        nameFault.managedProperty().bind(nameFault.textProperty().isNotEmpty());
        name.textProperty().addListener(change -> offer());
        MenuCards.fill(play, MenuCard.of(Illustration.PIG, "home.play", "home.playAbout", texts));
        MenuCards.fill(teach, MenuCard.of(Illustration.BOOK, "teach.title", "teach.about", texts));
        offer();
        if (way() == WayToPlay.EXPEDITION) {
            tasks.start(progress -> data.journal(nameAtStart).refreshed(), journal -> offer());
        }
    }

    private String player() {
        return PlayerName.tidy(name.getText());
    }

    private boolean nameless() {
        return player().isEmpty() && nameAtStart.isEmpty();
    }

    @Override
    public void shown() {
        if (asksName) {
            checkedName.accept();
        }
    }

    private WayToPlay way() {
        return menus.apply(player()).toGoOn(preferences.settings().lastPlayed(), classic);
    }

    private void offer() {
        Optional<Expedition> underWay = way() == WayToPlay.EXPEDITION
                ? data.journal(player()).get().underWay(false).map(Journal.Entry::expedition)
                : Optional.empty();
        MenuCards.fill(
                goOn,
                classIsOpen
                        ? MenuCard.of(Illustration.CLASS, "class.backTo", "home.classAbout", texts)
                        : menus.apply(player()).goOnCard(way(), classic, underWay));
    }

    @FXML
    private void goOn() {
        if (classIsOpen) {
            navigator.go(MenuRoutes.toClass(classic));
        } else if (nameless()) {
            navigator.go(Route.To.FIRST_ROUND);
        } else if (checkedName.accept()) {
            navigator.go(
                    way() == WayToPlay.CLASSIC
                            ? new Route.ToPlaying(classic.attempt(player()))
                            : MenuRoutes.to(way(), player(), classic));
        }
    }

    @FXML
    private void play() {
        if (nameless() || checkedName.accept()) {
            navigator.go(Route.To.PLAY);
        }
    }

    @FXML
    private void teach() {
        navigator.go(Route.To.TEACH);
    }

    @FXML
    private void openFile() {
        files.openChosen(navigator::go);
    }

    @FXML
    private void settings() {
        navigator.go(Route.To.SETTINGS);
    }

    /** There is nothing before this screen, and one Esc too many should not close the game. */
    @Override
    public void back() {
        goOn.requestFocus();
    }

    /** Only a name that was changed here is saved, since another window may have saved one meanwhile. */
    @Override
    public void closed() {
        String typed = player();
        if (!typed.equals(nameAtStart) && NewName.fault(typed).isEmpty()) {
            preferences.change(settings -> settings.withPlayer(typed, settings.difficulty()));
        }
    }
}
