package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a shared server forgets. Days pass between its runs, when the rows of its database are made older. */
@Tag("heavy")
class ExpiryIT {
    @TempDir
    Path work;

    /** Starts the server, and sends these people to its new port. */
    private Served serve(Person... people) throws IOException {
        Served server = Served.command(new Installation(Installation.BUILT, work), "serve --port 0 --db server.db");
        for (Person person : people) {
            person.server = server;
        }
        return server;
    }

    private void letDaysPass(int days) throws SQLException {
        long millis = Duration.ofDays(days).toMillis();
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + work.resolve("server.db"));
                Statement sql = database.createStatement()) {
            sql.executeUpdate("UPDATE files SET revision = revision - " + millis);
            sql.executeUpdate("UPDATE logins SET made = made - " + millis);
        }
    }

    /** The names of all their saves, automatic ones too. */
    private static List<String> saves(Person person) {
        return person.get("/api/saves").json().getAsJsonArray("saves").asList().stream()
                .map(save -> save.getAsJsonObject().get("name").getAsString())
                .toList();
    }

    /** Saves a new game under this name, and gives the code of a room for it. */
    private static String saveAndOpenRoom(Person person, String name) throws InterruptedException {
        String game = person.newGame("wasteland", 1);
        person.save(game, name);
        return person.openRoom(game);
    }

    @Test
    void aGuestsSavesAndRoomsGoThirtyDaysAfterTheLastWriteAndAnAccountsStay() throws Exception {
        Person absent = new Person(null);
        Person returning = new Person(null);
        Person ann = new Person(null);
        String abandoned;
        List<String> kept;
        try (Served server = serve(absent, returning, ann)) {
            abandoned = saveAndOpenRoom(absent, "trip");
            kept = List.of(saveAndOpenRoom(returning, "trip"), saveAndOpenRoom(ann.signUp("ann"), "trip"));
            assertThat(new Person(server).join(abandoned).status()).isEqualTo(200);
        }

        letDaysPass(29);
        try (Served server = serve(absent, returning)) {
            assertThat(saves(absent)).contains("trip");
            assertThat(new Person(server).join(abandoned).status()).isEqualTo(200);
            returning.save(returning.newGame("wasteland", 2), "later");
        }

        letDaysPass(2);
        try (Served server = serve(absent, returning, ann)) {
            assertThat(saves(absent)).isEmpty();
            assertThat(saves(returning))
                    .as("one fresh save keeps the old ones too")
                    .contains("trip", "later");
            assertThat(saves(ann)).contains("trip");
            assertThat(new Person(server).join(abandoned).get("error")).contains("No room");
            assertThat(kept)
                    .allSatisfy(code ->
                            assertThat(new Person(server).join(code).status()).isEqualTo(200));
        }
    }

    @Test
    void aLoginEndsAfter180DaysThoughItIsUsedAndTheAccountKeepsItsFiles() throws Exception {
        String slot = "saves/wasteland/slot-trip.json";
        Person desk;
        try (Served server = serve()) {
            desk = new Person(server).signUp("ann");
            desk.put(slot, 0, "a long way");
        }

        letDaysPass(179);
        Person phone;
        try (Served server = serve(desk)) {
            assertThat(desk.file(slot).body()).isEqualTo("a long way");
            phone = new Person(server).logIn("ann");
        }

        letDaysPass(2);
        try (Served server = serve(desk, phone)) {
            assertThat(desk.file(slot).status()).isEqualTo(401);
            assertThat(phone.file(slot).body()).isEqualTo("a long way");
            assertThat(new Person(server).logIn("ann").file(slot).body()).isEqualTo("a long way");
        }
    }
}
