package org.pigisland.desktop.classplay;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.art.Illustration;
import org.pigisland.core.text.Messages;
import org.pigisland.core.text.Text;
import org.pigisland.desktop.art.Picture;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.widget.Nodes;
import org.pigisland.desktop.widget.Switch;
import org.pigisland.desktop.widget.WrappingLabel;
import org.pigisland.teaching.classbook.ClassBook;
import org.pigisland.teaching.classbook.Phase;
import org.pigisland.teaching.classbook.Pupil;
import org.pigisland.teaching.classroom.ClassHost;
import org.pigisland.teaching.classroom.ClassView;
import org.pigisland.teaching.classroom.Seating;
import org.pigisland.teaching.projector.BoardTexts;

/** Who is in the class and at which table, beside the way in. The teacher can also open it during the class. */
final class Lobby extends PhasePanel {
    private static final int REHEARSAL_PUPILS = 28;

    private final ClassHost host;
    private final Messages texts;
    private final Questions questions;
    private final WrappingLabel about = WrappingLabel.of("", "small");
    private final Label count = Nodes.wide(Nodes.label("", "subheading"));
    private final FlowPane seats = Nodes.styled(new FlowPane(), "seats");
    private final WrappingLabel atTheDoor = WrappingLabel.of("", "tip");
    private final PupilEditor editor;
    private final PlanControls plan;
    private final Button evenOut;
    private final ToggleButton rehearse;
    private @Nullable ClassView shown;

    Lobby(
            ClassHost host,
            ClassSession session,
            LessonOffer offer,
            JoinPanel join,
            Messages texts,
            BackgroundTasks tasks,
            Questions questions) {
        this.questions = questions;
        this.host = host;
        this.texts = texts;
        ClassBook book = host.view().book();
        editor = new PupilEditor(host, texts, questions);
        plan = new PlanControls(host, session, offer, texts, tasks, questions);
        Switch names = nameSwitch(host, texts);
        Switch lock = Switch.of(
                "lock",
                texts.get("lobby.lock"),
                book.joinSettings().locked(),
                on -> host.submit(room -> room.changeJoinSettings(door -> door.withLocked(on))));
        evenOut = Nodes.button("evenOut", texts.get("lobby.evenOut"), this::askToEvenOut);
        rehearse = new ToggleButton(texts.get("lobby.rehearse"));
        rehearse.setId("rehearse");
        rehearse.setSelected(book.rehearsal());
        rehearse.selectedProperty()
                .addListener((property, before, on) -> host.submit(room -> {
                    if (on) {
                        room.seating().addComputerPupils(REHEARSAL_PUPILS);
                    } else {
                        room.seating().removeComputerPupils();
                    }
                }));
        plan.onWorkbook(() -> rehearse.setSelected(false));
        ScrollPane scrolling = Nodes.tall(Nodes.styled(new ScrollPane(seats), "seat-list"));
        scrolling.setFitToWidth(true);
        scrolling.setPrefHeight(0);
        count.setId("pupilCount");

        VBox side = Nodes.styled(
                new VBox(
                        plan.activity,
                        about,
                        plan.scenario,
                        Nodes.wide(plan.lesson),
                        Nodes.styled(new HBox(count, plan.island, evenOut, rehearse), "row", "quiet"),
                        scrolling,
                        atTheDoor,
                        editor,
                        Nodes.styled(new FlowPane(plan.hunger, names, lock), "options")),
                "sheet");
        side.setPrefWidth(0);
        getChildren().add(Nodes.tall(Nodes.styled(new HBox(join, Nodes.wide(side)), "columns")));
    }

    void beforeStarting(Runnable start) {
        plan.beforeStarting(start);
    }

    private void askToEvenOut() {
        questions.confirm(
                Text.of("lobby.evenOut"),
                Text.of("lobby.evenOutAsk"),
                () -> host.submit(room -> room.seating().evenOut()));
    }

    static Switch nameSwitch(ClassHost host, Messages texts) {
        return Switch.of(
                "typedNames",
                texts.get("lobby.typedNames"),
                host.view().book().joinSettings().typedNames(),
                on -> host.submit(room -> room.changeJoinSettings(door -> door.withTypedNames(on))));
    }

    @Override
    void show(ClassView view) {
        ClassBook book = view.book();
        boolean before = view.phase().is(Phase.Kind.LOBBY);
        Stream.of(rehearse, evenOut).forEach(control -> control.setDisable(!before));
        plan.show(book.plan(), before);
        if (shown != null
                && shown.book().pupils().equals(book.pupils())
                && shown.present().equals(view.present())
                && shown.waiting().equals(view.waiting())
                && shown.book().joinSettings().equals(book.joinSettings())
                && shown.book().plan().equals(book.plan())) {
            return;
        }
        shown = view;
        boolean commons = book.plan().atTables();
        about.setText(new BoardTexts(view, texts).aboutPlan());
        count.setText(texts.get("class.pupils", book.pupils().size()));
        atTheDoor.setText(texts.get("lobby.atTheDoor", view.waiting().size()));
        Nodes.show(atTheDoor, !view.waiting().isEmpty());
        Nodes.show(rehearse, book.plan().workbook().isEmpty());
        Nodes.show(evenOut, commons && book.tables().size() > 1);
        if (book.pupils().isEmpty()) {
            seats.getChildren().setAll(Picture.of(Illustration.PAUSE, "scene"), new Label(texts.get("lobby.empty")));
        } else if (commons) {
            seats.getChildren()
                    .setAll(book.tables().entrySet().stream()
                            .map(table -> table(table.getKey(), table.getValue(), view))
                            .toList());
        } else {
            seats.getChildren()
                    .setAll(book.pupils().stream()
                            .map(pupil -> chip(pupil, view))
                            .toList());
        }
    }

    private Node table(int number, List<Pupil> pupils, ClassView view) {
        VBox card =
                Nodes.styled(new VBox(Nodes.label(texts.get("class.table", number), "strong")), "box", "table-card");
        pupils.forEach(pupil -> card.getChildren().add(chip(pupil, view)));
        IntStream.range(pupils.size(), Seating.SMALLEST_TABLE)
                .forEach(place -> card.getChildren().add(Nodes.label(texts.get("class.computer"), "small")));
        return card;
    }

    private Node chip(Pupil pupil, ClassView view) {
        Button chip = new Button(view.here(pupil) ? pupil.name() : texts.get("lobby.away", pupil.name()));
        chip.getStyleClass().setAll("chip", "pupil");
        chip.setId("pupil-" + pupil.id());
        chip.setMnemonicParsing(false);
        chip.setOnAction(event -> editor.open(pupil, view.book()));
        Nodes.mark(chip, "unsure", view.book().plan().atTables() && !pupil.settled() && !pupil.computer());
        Nodes.mark(chip, "gone", !view.here(pupil));
        return chip;
    }
}
