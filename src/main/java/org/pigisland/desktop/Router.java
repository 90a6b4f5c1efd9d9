package org.pigisland.desktop;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pigisland.core.lesson.Lesson;
import org.pigisland.core.player.Settings;
import org.pigisland.core.player.WayToPlay;
import org.pigisland.core.present.home.ClassicPresenter;
import org.pigisland.core.present.home.PlayerMenu;
import org.pigisland.core.text.Language;
import org.pigisland.core.text.Messages;
import org.pigisland.desktop.classplay.ClassController;
import org.pigisland.desktop.classplay.ClassResultsController;
import org.pigisland.desktop.classplay.LessonOffer;
import org.pigisland.desktop.classplay.PastClassesController;
import org.pigisland.desktop.commons.NewCommonsController;
import org.pigisland.desktop.debrief.DebriefController;
import org.pigisland.desktop.debrief.ReplaysController;
import org.pigisland.desktop.dialog.Notices;
import org.pigisland.desktop.dialog.Questions;
import org.pigisland.desktop.dialog.UserFiles;
import org.pigisland.desktop.editor.EditorController;
import org.pigisland.desktop.expedition.ExpeditionController;
import org.pigisland.desktop.experiment.ExperimentController;
import org.pigisland.desktop.handin.AssignmentController;
import org.pigisland.desktop.handin.CompareController;
import org.pigisland.desktop.handin.MarksController;
import org.pigisland.desktop.island.Backdrop;
import org.pigisland.desktop.island.IslandRenderer;
import org.pigisland.desktop.lab.LabController;
import org.pigisland.desktop.lesson.LessonChecker;
import org.pigisland.desktop.lesson.LessonController;
import org.pigisland.desktop.lesson.LessonPolls;
import org.pigisland.desktop.lesson.LessonsController;
import org.pigisland.desktop.lesson.OpenLessons;
import org.pigisland.desktop.menu.ClassicController;
import org.pigisland.desktop.menu.HighScoresController;
import org.pigisland.desktop.menu.HomeController;
import org.pigisland.desktop.menu.InstructionsController;
import org.pigisland.desktop.menu.LanguageController;
import org.pigisland.desktop.menu.PlayController;
import org.pigisland.desktop.menu.SettingsController;
import org.pigisland.desktop.menu.TeachController;
import org.pigisland.desktop.navigation.Controller;
import org.pigisland.desktop.navigation.Navigator;
import org.pigisland.desktop.navigation.Route;
import org.pigisland.desktop.navigation.ScreenStack;
import org.pigisland.desktop.play.GameOverController;
import org.pigisland.desktop.play.PlayingController;
import org.pigisland.desktop.play.StarFall;
import org.pigisland.desktop.preference.Preferences;
import org.pigisland.desktop.sound.Speaker;
import org.pigisland.desktop.task.BackgroundTasks;
import org.pigisland.desktop.voyage.LandingController;
import org.pigisland.desktop.voyage.SeaChartController;
import org.pigisland.files.format.GameFile;
import org.pigisland.files.format.VoyageFiles;
import org.pigisland.files.storage.DataFolder;

/** Makes the controller for each route, and gives it what it uses. */
record Router(
        ScreenStack screens,
        Preferences preferences,
        DataFolder data,
        IslandRenderer renderer,
        Backdrop backdrop,
        Speaker speaker,
        BackgroundTasks tasks,
        UserFiles files,
        Notices notices,
        Questions questions,
        KeptWork kept,
        Runnable quit,
        Runnable switchFullScreen)
        implements Navigator {
    @Override
    public void go(Route route) {
        notices.screenChanged();
        screens.show(() -> controllerFor(route));
    }

    private Controller controllerFor(Route route) {
        Messages texts = preferences.texts();
        if (route instanceof Route.To place) {
            return controllerAt(place, texts);
        } else if (route instanceof Route.ToNewRound to) {
            kept.choices.open(to.scenario());
            return new ClassicController(classic(), to.back(), this, preferences, backdrop, questions);
        } else if (route instanceof Route.ToPlaying to) {
            return new PlayingController(
                    to, texts, this, preferences, data, renderer, backdrop, speaker, tasks, VoyageFiles.voyage());
        } else if (route instanceof Route.ToLanding to) {
            kept.lessons.hear(to.finished().attempt());
            kept.attempts.add(to.finished().replay());
            return new LandingController(
                    to, VoyageFiles.voyage(), data.logbook().get(), texts, this, tasks, files, starFall());
        } else if (route instanceof Route.ToSeaChart to) {
            played(WayToPlay.VOYAGE);
            return new SeaChartController(
                    to.name(), VoyageFiles.voyage(), data.logbook(), texts, this, questions, tasks);
        } else if (route instanceof Route.ToExpedition to) {
            played(WayToPlay.EXPEDITION);
            return new ExpeditionController(to, data.journal(to.name()), texts, this, tasks);
        } else if (route instanceof Route.ToClass to) {
            kept.openClass.open(to.plan(), preferences.language().code());
            LessonOffer workbooks =
                    LessonOffer.of(data.lessons(), kept.openClass, notices::tell, checker()::beforeStarting);
            return new ClassController(
                    kept.openClass, workbooks, texts, this, renderer, tasks, files, questions, speaker);
        } else if (route instanceof Route.ToClassResults to) {
            return new ClassResultsController(to.entry(), kept.openClass, texts, this, tasks, files);
        } else if (route instanceof Route.ToCommons to) {
            played(WayToPlay.COMMONS);
            return new NewCommonsController(to, kept.commons, texts, this, backdrop);
        } else if (route instanceof Route.ToGameOver to) {
            kept.attempts.add(to.finished().replay());
            return new GameOverController(
                    to.finished(),
                    menuOf(to.finished().attempt().name()),
                    texts,
                    this,
                    data.scores(),
                    tasks,
                    starFall());
        } else if (route instanceof Route.ToHighScores to) {
            return new HighScoresController(
                    to, texts, this, data.scores(), data.replays(), files, notices, questions, tasks);
        } else if (route instanceof Route.ToDebrief to) {
            String player = preferences.settings().name();
            return new DebriefController(to, kept.attempts, player, texts, this, renderer, tasks, files, questions);
        } else if (route instanceof Route.ToLab to) {
            return new LabController(to, texts, this, renderer, tasks, files, kept.lab, questions);
        } else if (route instanceof Route.ToExperiment to) {
            return new ExperimentController(to.setup(), texts, this, tasks, files, kept.experiment, questions);
        } else if (route instanceof Route.ToLesson to) {
            kept.lessons.enter(to.lesson());
            return controllerFor(Route.To.OPEN_LESSON);
        } else if (route instanceof Route.ToPreview to) {
            kept.lessons.preview(to.lesson(), to.step());
            return controllerFor(Route.To.OPEN_LESSON);
        } else if (route instanceof Route.ToEditor to) {
            kept.lessons.edit(to.draft(), data.lessons().edit(to.draft(), preferences.language()));
            return controllerFor(Route.To.EDITOR);
        } else if (route instanceof Route.ToAssignment to) {
            return new AssignmentController(to.assignment(), texts, this, preferences, data, backdrop, files);
        } else if (route instanceof Route.ToCompare to) {
            return new CompareController(to, kept.comparison, data.points(), texts, this, tasks, files, questions);
        } else if (route instanceof Route.ToMarks to) {
            kept.comparison.show(to.read());
            return new MarksController(to.comparison(), kept.comparison, data.points(), texts, this, files, questions);
        } else if (route instanceof Route.ToFile to && to.content() instanceof GameFile.AsWork work) {
            return controllerFor(new Route.ToCompare(List.of(work.file()), Route.To.TEACH));
        } else if (route instanceof Route.ToFile to && to.content() instanceof GameFile.AsLesson file) {
            return lessons(file.lesson());
        } else if (route instanceof Route.ToFile to
                && to.content() instanceof GameFile.AsScenario file
                && file.scenario().assignment()) {
            return controllerFor(new Route.ToAssignment(file.scenario()));
        } else if (route instanceof Route.ToFile to && to.content() instanceof GameFile.AsScenario file) {
            kept.choices.openFile(file.scenario());
            return controllerFor(Route.To.CLASSIC);
        } else if (route instanceof Route.ToFile to && to.content() instanceof GameFile.AsReplay file) {
            return controllerFor(new Route.ToDebrief(file.replay(), Route.To.REPLAYS));
        }
        throw new IllegalArgumentException("No screen for " + route);
    }

    private Controller controllerAt(Route.To place, Messages texts) {
        return switch (place) {
            case LANGUAGE -> new LanguageController(preferences, this, quit);
            case CHANGE_LANGUAGE -> new LanguageController(preferences, this, null);
            case INSTRUCTIONS -> new InstructionsController(texts, this, Route.To.LANGUAGE);
            case FIRST_ROUND -> new InstructionsController(texts, this, Route.To.HOME);
            case HELP -> new InstructionsController(texts, this, Route.To.CLASSIC);
            case HOME, ASK_NAME ->
                new HomeController(
                        place == Route.To.ASK_NAME,
                        this::menuOf,
                        classic(),
                        kept.openClass.isOpen(),
                        data,
                        this,
                        preferences,
                        backdrop,
                        files,
                        tasks);
            case PLAY -> new PlayController(menuOf(preferences.settings().name()), classic(), this, backdrop);
            case TEACH ->
                new TeachController(
                        classic(), kept.openClass.isOpen(), VoyageFiles.voyage(), preferences, this, backdrop, files);
            case CLASSIC ->
                new ClassicController(
                        classic(),
                        preferences.settings().firstVisit() ? Route.To.INSTRUCTIONS : Route.To.PLAY,
                        this,
                        preferences,
                        backdrop,
                        questions);
            case TEACHERS_ISLAND ->
                new ClassicController(classic(), Route.To.TEACH, this, preferences, backdrop, questions);
            case SETTINGS -> new SettingsController(data.path(), texts, this, preferences, switchFullScreen);
            case REPLAYS -> new ReplaysController(texts, this, data.replays(), tasks, files, notices);
            case LESSONS -> lessons(null);
            case OPEN_LESSON ->
                kept.lessons.last().map(open -> lesson(open, texts)).orElseGet(() -> lessons(null));
            case EDITOR ->
                kept.lessons.writing().map(writing -> editor(writing, texts)).orElseGet(() -> lessons(null));
            case PAST_CLASSES -> new PastClassesController(kept.openClass, texts, this, tasks, questions);
        };
    }

    private void played(WayToPlay way) {
        kept.choices.passOver();
        if (preferences.settings().lastPlayed() != way) {
            preferences.change(settings -> settings.withLastPlayed(way));
        }
    }

    private ClassicPresenter classic() {
        return new ClassicPresenter(kept.choices, preferences.settings(), VoyageFiles.voyage(), preferences.texts());
    }

    private PlayerMenu menuOf(String name) {
        return new PlayerMenu(name, VoyageFiles.voyage(), data.logbook().get(), preferences.texts());
    }

    private Controller lesson(OpenLessons.Open open, Messages texts) {
        LessonPolls polls =
                new LessonPolls(kept.openClass, preferences.language().code());
        String player = preferences.settings().name();
        return new LessonController(open, kept.lessons, polls, player, texts, this, renderer, tasks, files, questions);
    }

    private Controller editor(OpenLessons.Writing writing, Messages texts) {
        return new EditorController(
                writing, checker(), preferences.languages(), texts, this, renderer, tasks, files, notices);
    }

    private Controller lessons(@Nullable Lesson arriving) {
        Language language = preferences.language();
        return new LessonsController(
                arriving,
                data.lessons(),
                kept.lessons,
                checker(),
                language,
                preferences.languages(),
                this,
                tasks,
                files,
                notices,
                questions);
    }

    private LessonChecker checker() {
        return new LessonChecker(kept.lessons.checks(), preferences.texts(), tasks, questions);
    }

    private StarFall starFall() {
        return new StarFall(speaker, preferences.on(Settings.Option.REDUCED_MOTION));
    }
}
