package org.pigisland.desktop.classplay;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.pigisland.core.match.PlayedIsland;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.widget.Lists;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.desktop.widget.WrappingLabel;
import org.pigisland.files.format.ClassCsv;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classroom.ClassView;
import org.pigisland.teaching.print.ClassReport;
import org.pigisland.teaching.projector.ClassSlide;
import org.pigisland.teaching.projector.SlidesPresenter;

/** A class's debrief, one slide at a time, with the ways to take its results out of the program. */
final class DebriefSlides extends PhasePanel {
    private final SlidesPresenter slides;
    private final Messages texts;
    private final UserFiles files;
    private final Consumer<PlayedIsland> onReplay;
    private final WrappingLabel heading = WrappingLabel.of("", "heading");
    private final VBox content = Nodes.tall(Nodes.styled(new VBox(), "box", "slide"));
    private final MenuButton pick = new MenuButton();
    private final Button replay;
    private final Button previous;
    private final Label place = new Label();
    private ClassBook book;
    private boolean onLastSlide;

    DebriefSlides(
            ClassBook first, SlidesPresenter slides, Messages texts, UserFiles files, Consumer<PlayedIsland> onReplay) {
        super("sheet");
        this.slides = slides;
        this.texts = texts;
        this.files = files;
        this.onReplay = onReplay;
        book = first;
        Switch names = Switch.of(
                "hideNames", texts.get("compare.hideNames"), !slides.named(), on -> change(() -> slides.setNamed(!on)));
        replay = Nodes.button("openReplay", texts.get("slide.replay"), this::openReplay);
        // The window gives the button of this name the key Page Up.
        previous = Nodes.button("previous", texts.get("slide.previous"), () -> step(-1));
        pick.setId("pickIsland");
        heading.setId("slideHeading");
        MenuItem report = Lists.menuItem(
                texts.get("export.report"), () -> save(".html", (now, named) -> ClassReport.of(now, named, texts)));
        MenuButton save = new MenuButton(texts.get("export.save"), null, report);
        save.setId("saveClass");
        save.getItems()
                .addAll(files.csvItems(style -> save(".csv", (now, named) -> ClassCsv.text(now, named, style, texts))));
        Region gap = Nodes.wide(new Region());
        HBox tools = Nodes.styled(new HBox(previous, place, pick, replay, gap, names, save), "row", "quiet");
        Stream.of(place, pick, names, save).forEach(control -> control.setMinWidth(Region.USE_PREF_SIZE));
        content.setMinHeight(0);
        content.setPrefHeight(0);
        getChildren().addAll(heading, content, tools);
        build();
    }

    private void save(String ending, BiFunction<ClassBook, Boolean, String> content) {
        ClassBook now = book;
        boolean named = slides.named();
        LocalDate day = now.started().atZone(ZoneId.systemDefault()).toLocalDate();
        files.saveText("pig-island-class-" + day + ending, () -> content.apply(now, named));
    }

    @Override
    void show(ClassView view) {
        show(view.book());
    }

    void show(ClassBook now) {
        if (!now.results().equals(book.results()) || !now.pupils().equals(book.pupils())) {
            change(() -> book = now);
        }
    }

    boolean onLastSlide() {
        return onLastSlide;
    }

    void step(int by) {
        change(() -> slides.turn(by, book));
    }

    private void change(Runnable change) {
        change.run();
        build();
    }

    private void openReplay() {
        slides.chosen(book).ifPresent(onReplay);
    }

    private void build() {
        SlidesPresenter.State state = slides.state(book, texts);
        onLastSlide = state.last();
        heading.setText(state.heading());
        place.setText(state.place());
        previous.setDisable(state.first());
        Stream.of(previous, place)
                .forEach(control -> Nodes.show(control, !state.place().isEmpty()));
        Nodes.show(replay, state.offersReplay());
        Nodes.show(pick, !state.offers().isEmpty());
        pick.setText(state.chosen());
        pick.getItems()
                .setAll(state.offers().stream()
                        .map(offer -> Lists.menuItem(offer.name(), () -> change(() -> slides.choose(offer.island()))))
                        .toList());
        if (state.content() instanceof ClassSlide.Race race) {
            content.getChildren().setAll(new RaceSlide(race, texts, this::chooseInRace, this::openReplay));
        } else {
            content.getChildren().setAll(state.content() == null ? List.of() : CommonsSlides.of(state.content()));
        }
    }

    /** The slide is not built again, so that its table keeps the focus. */
    private ClassSlide.Race chooseInRace(PlayedIsland island) {
        slides.choose(island);
        return (ClassSlide.Race)
                Objects.requireNonNull(slides.state(book, texts).content());
    }
}
