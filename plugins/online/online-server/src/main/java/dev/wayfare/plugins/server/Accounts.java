package dev.wayfare.plugins.server;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import dev.wayfare.plugins.web.session.Refusal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** Names, passwords and logins. */
final class Accounts {
    static final Duration LOGIN_LASTS = Duration.ofDays(180);

    private static final int SHORTEST = 8;
    private static final int LONGEST = 200;

    /** Argon2id with 19 MiB and two passes, as OWASP advises. */
    private static final Argon2Function ARGON = Argon2Function.getInstance(19 * 1024, 2, 1, 32, Argon2.ID);

    record Account(String id, String name) {}

    private final Database database;

    /** Held while hashing, so that a crowd at the door takes one core and one block of memory. */
    private final Object hashing = new Object();

    Accounts(Database database) {
        this.database = database;
    }

    /** One form of what keyboards type in several. */
    private static String normal(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKC);
    }

    static String folded(String name) {
        return normal(name).strip().toLowerCase(Locale.ROOT);
    }

    Optional<Account> named(String name) {
        return database.one("SELECT id, name FROM accounts WHERE folded = ?", Accounts::account, folded(name));
    }

    Optional<Account> withId(String id) {
        return database.one("SELECT id, name FROM accounts WHERE id = ?", Accounts::account, id);
    }

    Optional<String> loggedInWith(String token) {
        return database.one(
                "SELECT account FROM logins WHERE token = ?", row -> row.getString(1), Tokens.digest(token));
    }

    private static Account account(ResultSet row) throws SQLException {
        return new Account(row.getString(1), row.getString(2));
    }

    Account create(String typed, String password) {
        String name = normal(typed).strip();
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_.-]{1,23}")) {
            throw new Refusal(Refusal.Status.BAD_REQUEST, "bad-name");
        }
        Account account = new Account("account-" + Tokens.random(16), name);
        if (!database.change(
                "INSERT OR IGNORE INTO accounts VALUES (?, ?, ?, ?)",
                account.id(),
                name,
                folded(name),
                hash(password))) {
            throw new Refusal(Refusal.Status.CONFLICT, "name-taken");
        }
        return account;
    }

    /** The account, if this is its password. That a name exists is no secret, since signing up tells that. */
    Account check(String name, String password) {
        Optional<String> hash =
                database.one("SELECT password FROM accounts WHERE folded = ?", row -> row.getString(1), folded(name));
        synchronized (hashing) {
            return hash.filter(known ->
                            Password.check(normal(password), known).with(Argon2Function.getInstanceFromHash(known)))
                    .flatMap(known -> named(name))
                    .orElseThrow(() -> new Refusal(Refusal.Status.UNAUTHORIZED, "wrong-password"));
        }
    }

    private String hash(String password) {
        if (password.length() < SHORTEST || password.length() > LONGEST) {
            throw new Refusal(Refusal.Status.BAD_REQUEST, "bad-password", "least", SHORTEST, "most", LONGEST);
        }
        synchronized (hashing) {
            return Password.hash(normal(password)).addRandomSalt(16).with(ARGON).getResult();
        }
    }

    /** This also ends every login. */
    void changePassword(Account account, String password) {
        String hash = hash(password);
        database.whole(() -> {
            database.change("DELETE FROM logins WHERE account = ?", account.id());
            return database.change("UPDATE accounts SET password = ? WHERE id = ?", hash, account.id());
        });
    }

    void logIn(Account account, String token) {
        database.change(
                "INSERT INTO logins VALUES (?, ?, ?)", Tokens.digest(token), account.id(), System.currentTimeMillis());
    }

    void logOut(String token) {
        database.change("DELETE FROM logins WHERE token = ?", Tokens.digest(token));
    }

    /** Deletes an account with all that it has. */
    void delete(Account account) {
        database.whole(() -> {
            database.change("DELETE FROM files WHERE owner = ?", account.id());
            database.change("DELETE FROM rooms WHERE owner = ?", account.id());
            database.change("DELETE FROM members WHERE visitor = ?", account.id());
            return database.change("DELETE FROM accounts WHERE id = ?", account.id());
        });
    }
}
