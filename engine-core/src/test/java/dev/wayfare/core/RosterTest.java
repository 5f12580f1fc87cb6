package dev.wayfare.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayfare.api.Game;
import dev.wayfare.api.Roster;
import dev.wayfare.api.Step;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RosterTest extends Fixture {
    record Sheep(String name, double wool) {}

    private static final Roster<Sheep> FLOCK = new Roster<>("flock", new Sheep("", 0));
    private static final Sheep ADA = new Sheep("Ada", 1);
    private static final Sheep BO = new Sheep("Bo", 2.5);

    @BeforeEach
    void addAnOwnerWhoseTickFails() {
        plugin("shepherd", setup -> setup.own(FLOCK), world -> {
            world.set(FLOCK, 1, BO);
            world.set(FLOCK, 1, null);
            world.set(FLOCK, 2, ADA);
            world.set(FLOCK, 3, ADA);
            throw new IllegalStateException("a wolf");
        });
    }

    private static Game put(Game game, int key, Sheep sheep) {
        assertThat(game.edit("shepherd", world -> world.set(FLOCK, key, sheep)).done())
                .isTrue();
        return game;
    }

    private Game flock() {
        return put(put(game(), 2, BO), 1, ADA);
    }

    @Test
    void rowsComeInOrderAndAreReadOnly() {
        Map<Integer, Sheep> rows = put(put(flock(), 10, BO), -1, BO).view().get(FLOCK);
        assertThat(rows.keySet()).containsExactly(-1, 1, 2, 10);
        assertThatThrownBy(rows::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void aFaultUndoesEveryWriteOfItsStep() {
        Game game = flock();
        String hash = game.hash();
        assertThat(game.tick().result()).isEqualTo(Step.Result.FAULTED);
        assertThat(game.view().get(FLOCK)).isEqualTo(Map.of(1, ADA, 2, BO));
        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void aForkHasRowsOfItsOwn() {
        Game game = flock();
        Game fork = put(game.fork(), 1, null);
        put(game, 3, ADA);
        assertThat(fork.view().get(FLOCK)).isEqualTo(Map.of(2, BO));
        assertThat(game.view().get(FLOCK)).isEqualTo(Map.of(1, ADA, 2, BO, 3, ADA));
    }

    @Test
    void aSaveKeepsEveryRow() throws IOException {
        Game game = put(flock(), Integer.MIN_VALUE, BO);
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        game.save(save);
        Game loaded = engine().load(new ByteArrayInputStream(save.toByteArray()));
        assertThat(loaded.view().get(FLOCK)).isEqualTo(Map.of(Integer.MIN_VALUE, BO, 1, ADA, 2, BO));
        assertThat(loaded.hash()).isEqualTo(game.hash());
        assertThat(loaded.notices()).isEmpty();
    }

    @Test
    void theHashFollowsTheRowsAndNotHowTheyCame() {
        String hash = flock().hash();
        assertThat(put(put(game(), 1, ADA), 2, BO).hash()).isEqualTo(hash);
        assertThat(put(put(game(), 1, ADA), 1, null).hash()).isEqualTo(game().hash());
        assertThat(List.of(
                        hash,
                        put(flock(), 1, new Sheep("Ada", 2)).hash(),
                        put(put(game(), 1, BO), 2, ADA).hash(),
                        put(flock(), 2, null).hash()))
                .doesNotHaveDuplicates();
    }

    @Test
    void anotherModsWriteIsItsFault() {
        plugin("rustler", setup -> {}, world -> world.set(FLOCK, 1, null));
        Game game = flock();
        assertThat(game.tick().result()).isEqualTo(Step.Result.FAULTED);
        assertThat(game.fault().orElseThrow().mod()).isEqualTo("rustler");
        assertThat(game.fault().orElseThrow().message()).contains("shepherd/flock", "only its owner");
        assertThat(game.view().get(FLOCK)).containsEntry(1, ADA);
    }

    @Test
    void aRowThatCannotBeSavedIsAFault() {
        Game game = flock();
        assertThat(game.edit("shepherd", world -> world.set(FLOCK, 1, new Sheep("Ada", Double.NaN)))
                        .done())
                .isFalse();
        assertThat(game.view().get(FLOCK)).containsEntry(1, ADA);
    }
}
