package dev.wayfare.plugins.server;

import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;

/** The SQLite file. A write is on the disk when it returns. A failure is a {@link ProblemException}. */
final class Database {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final int APPLICATION = 0x57617966;

    /** Script N takes the schema from version N - 1 to N. One that has been released never changes. */
    private static final List<String> SCRIPTS = List.of("""
            CREATE TABLE accounts (id TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE,
                password TEXT NOT NULL);
            CREATE TABLE logins (token TEXT PRIMARY KEY, account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
                made INTEGER NOT NULL);
            CREATE TABLE files (owner TEXT NOT NULL, name TEXT NOT NULL, revision INTEGER NOT NULL, bytes BLOB NOT NULL,
                PRIMARY KEY (owner, name));
            CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT,
                account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, written INTEGER NOT NULL, words TEXT NOT NULL);
            CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, game TEXT NOT NULL, UNIQUE (owner, game));
            CREATE TABLE members (code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, visitor TEXT NOT NULL,
                player INTEGER NOT NULL, PRIMARY KEY (code, player), UNIQUE (code, visitor));
            """);

    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Connection connection;

    Database(Path file, int megabytes) {
        loadDriver();
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        // On macOS a plain sync leaves the bytes in the drive's own cache.
        config.enableFullSync(true);
        config.enforceForeignKeys(true);
        config.setBusyTimeout(10_000);
        try {
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
            migrate(connection, megabytes);
        } catch (SQLException e) {
            throw new ProblemException(
                    Problem.error(null, file.toString(), "cannot open this database: " + e.getMessage()));
        }
    }

    private static void loadDriver() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError e) {
            LOG.error("SQLite could not be loaded", e);
            throw new ProblemException(Problem.error(
                    null,
                    System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir")),
                    "SQLite unpacks its library into this temporary folder, and cannot run it from there. "
                            + "Make the folder, or name another with JAVA_OPTS=-Dorg.sqlite.tmpdir=DIR"));
        }
    }

    private static void migrate(Connection connection, int megabytes) throws SQLException {
        try (Statement sql = connection.createStatement()) {
            long version = pragma(sql, "user_version");
            if (pragma(sql, "application_id") != APPLICATION && pragma(sql, "schema_version") != 0) {
                throw new SQLException("it is another program's");
            } else if (version > SCRIPTS.size()) {
                throw new SQLException(
                        "it has version " + version + ", from a newer Wayfare. This one reads up to " + SCRIPTS.size());
            }
            for (int next = (int) version + 1; next <= SCRIPTS.size(); next++) {
                sql.executeUpdate("BEGIN; " + SCRIPTS.get(next - 1) + "PRAGMA application_id = " + APPLICATION
                        + "; PRAGMA user_version = " + next + "; COMMIT;");
            }
            sql.executeUpdate("PRAGMA journal_mode = WAL; PRAGMA max_page_count = "
                    + ((long) megabytes << 20) / pragma(sql, "page_size"));
        }
    }

    private static long pragma(Statement sql, String name) throws SQLException {
        try (ResultSet row = sql.executeQuery("PRAGMA " + name)) {
            return row.getLong(1);
        }
    }

    synchronized <T> List<T> all(String sql, Row<T> reader, Object... values) {
        try (PreparedStatement statement = prepare(sql, values);
                ResultSet rows = statement.executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    <T> Optional<T> one(String sql, Row<T> reader, Object... values) {
        return all(sql, reader, values).stream().findFirst();
    }

    /** Returns whether any row changed. */
    synchronized boolean change(String sql, Object... values) {
        try (PreparedStatement statement = prepare(sql, values)) {
            return statement.executeUpdate() > 0;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Runs work whole or not at all, with nothing else in between. It may be nested. */
    synchronized <T> T whole(Supplier<T> work) {
        change("SAVEPOINT work");
        try {
            T result = work.get();
            change("RELEASE work");
            return result;
        } catch (RuntimeException | Error e) {
            // Left open, the savepoint would keep every later write off the disk.
            try (Statement sql = connection.createStatement()) {
                sql.executeUpdate("ROLLBACK TO work; RELEASE work;");
            } catch (SQLException undoneBySqlite) {
                e.addSuppressed(undoneBySqlite);
            }
            throw e;
        }
    }

    private PreparedStatement prepare(String sql, Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private static ProblemException failure(SQLException e) {
        LOG.error("The database failed", e);
        boolean full = e.getErrorCode() == SQLiteErrorCode.SQLITE_FULL.code;
        return new ProblemException(
                Problem.error(null, null, "the server's database " + (full ? "is full" : "has failed")),
                Text.of(full ? "engine.file.store-full" : "engine.file.store-failed"));
    }
}
