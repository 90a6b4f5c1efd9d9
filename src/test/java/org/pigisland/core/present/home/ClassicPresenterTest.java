package org.pigisland.core.present.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pigisland.core.model.Difficulty;
import org.pigisland.core.player.Landing;
import org.pigisland.core.player.Logbook;
import org.pigisland.core.player.Settings;
import org.pigisland.core.player.WayToPlay;
import org.pigisland.core.round.Scenario;
import org.pigisland.core.text.BadInput;
import org.pigisland.core.text.Messages;
import org.pigisland.core.voyage.Voyage;
import org.pigisland.files.format.VoyageFiles;

class ClassicPresenterTest {
    private static final Voyage VOYAGE = VoyageFiles.voyage();
    private static final Settings ADA = Settings.FIRST_VISIT.withPlayer("Ada", Difficulty.EASY);

    private final RoundChoices choices = new RoundChoices(null);

    private ClassicPresenter home() {
        return new ClassicPresenter(choices, ADA, VOYAGE, Messages.english());
    }

    private static PlayerMenu menuOf(String name) {
        return new PlayerMenu(name, VOYAGE, Logbook.EMPTY.with(new Landing("Ada", "scar", 2, 100)), Messages.english());
    }

    @Test
    void progressAndWhatToGoOnWithFollowTheName() {
        assertThat(menuOf("Ada").card(WayToPlay.VOYAGE).about()).contains("2 of " + VOYAGE.mostStars());
        assertThat(menuOf("Bo").card(WayToPlay.VOYAGE).about()).doesNotContain("stars");
        assertThat(Stream.of("Ada", "Bo", "").map(name -> menuOf(name).toGoOn(WayToPlay.EXPEDITION, home())))
                .containsExactly(WayToPlay.EXPEDITION, WayToPlay.VOYAGE, WayToPlay.CLASSIC);
    }

    @Test
    void theCommonsTakesAScenariosRulesButNoDifficultyThatItDoesNotShow() {
        assertThat(home().commonsSetup().difficulty()).isEqualTo(Difficulty.MEDIUM);
        choices.open(Scenario.BLANK.named("Dry").overriddenBy(Difficulty.HARD, 9L));
        assertThat(home().commonsSetup().difficulty()).isEqualTo(Difficulty.HARD);
    }

    @Test
    void onlyWhatWasChangedHereIsSaved() {
        ClassicPresenter home = home();
        home.choose(" Ada ", Difficulty.EASY, "7", false);
        Settings ofAnotherWindow = ADA.withPlayer("Cy", Difficulty.HARD);

        assertThat(home.leave().apply(ofAnotherWindow)).isEqualTo(ofAnotherWindow.with(Settings.Option.HUNGER, false));
        assertThat(home().setup(1).seed()).isEqualTo(7);
        assertThat(home().summary()).isEqualTo("Easy, island 7");
    }

    @Test
    void aScenarioPresetsTheChoicesAndTakesThemAlongWhenItIsDropped() {
        choices.open(Scenario.BLANK.named("Dry").overriddenBy(Difficulty.HARD, 9L));
        ClassicPresenter home = home();
        assertThat(home.view())
                .extracting(ClassicPresenter.View::difficulty, ClassicPresenter.View::seed)
                .containsExactly(Difficulty.HARD, "9");
        assertThat(home.view().scenario()).contains("Dry");
        assertThat(menuOf("Ada").toGoOn(WayToPlay.VOYAGE, home)).isEqualTo(WayToPlay.CLASSIC);
        choices.passOver();
        assertThat(menuOf("Ada").toGoOn(WayToPlay.VOYAGE, home)).isEqualTo(WayToPlay.VOYAGE);

        home.dropScenario();

        assertThat(home.leave().apply(ADA)).isEqualTo(ADA);
        assertThat(home().view().scenario() + home().view().seed()).isEmpty();
    }

    @Test
    void anIslandOfTheVoyageEarnsStarsOnlyUnchanged() {
        choices.open(VOYAGE.islands().get(0));
        ClassicPresenter home = home();
        assertThat(home.setup(1).mission().id()).isEqualTo(VOYAGE.ids().get(0));

        home.choose("Ada", Difficulty.HARD, "", home.view().hunger());

        assertThat(home.setup(1).mission().id()).isEmpty();
    }

    @Test
    void aBadNameIsNotKeptAndABadSeedIsRefused() {
        ClassicPresenter home = home();
        home.choose("x".repeat(25), Difficulty.EASY, "soon", true);

        assertThatThrownBy(() -> home.setup(1)).isInstanceOf(BadInput.class).hasMessageContaining("soon");
        assertThat(home.leave().apply(ADA)).isEqualTo(ADA);
        assertThat(home().seedChosen()).isFalse();
    }
}
