package org.pigisland.core.art.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.pigisland.core.art.TreeArt;

class WoodsTest {
    @Test
    void aTreeThinsFallsAndComesBackAsASapling() {
        List<TreeArt.Stage> stages = new ArrayList<>(List.of(TreeArt.Stage.LUSH));
        DoubleStream.of(0.2, 0.4, 0.7, 1, 0.7, 0.4, 0.1)
                .forEach(wear -> stages.add(Woods.next(stages.get(stages.size() - 1), wear)));
        assertThat(stages)
                .map(Enum::name)
                .containsExactly("LUSH", "YELLOWING", "THIN", "BARE", "STUMP", "STUMP", "SAPLING", "LUSH");
    }
}
