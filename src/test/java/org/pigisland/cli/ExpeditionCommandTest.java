package org.pigisland.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pigisland.core.expedition.Captain;
import org.pigisland.core.expedition.Expedition;
import org.pigisland.core.model.expedition.Gift;
import tools.jackson.databind.JsonNode;

class ExpeditionCommandTest {
    @Test
    void eachLineIsOneSeedsExpeditionAsItsOptionsPlayIt() {
        List<JsonNode> lines = Ran.with("expedition --seed 4 --runs 2 --level 2 --choices random --care false")
                .lines();
        Expedition second = new Captain(Captain.Hands.STEWARD, Captain.Choices.RANDOM, false).play(5, 2);

        assertThat(lines).extracting(line -> line.get("seed").asInt()).containsExactly(4, 5);
        assertThat(lines.get(1).get("won").asBoolean()).isEqualTo(second.won());
        assertThat(lines.get(1).get("islands").asInt()).isEqualTo(second.islandsSaved());
        assertThat(lines.get(1).get("crew").asInt()).isEqualTo(second.crewLeft());
        assertThat(lines.get(1).get("score").asInt()).isEqualTo(second.score()).isPositive();
        assertThat(lines.get(1).get("gifts"))
                .extracting(JsonNode::asString)
                .isEqualTo(second.gifts().stream().map(Gift::key).toList());
        assertThat(Ran.with("expedition --hands order")
                        .lines()
                        .get(0)
                        .get("won")
                        .asBoolean())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--level 6", "--runs 0", "--hands feet", "--choices wise", "--care maybe"})
    void aWrongValueIsRefusedByItsOption(String option) {
        Ran ran = Ran.with("expedition " + option);

        assertThat(ran.exitCode()).isEqualTo(2);
        assertThat(ran.err()).contains(option.split(" "));
    }
}
