package dev.wayfare.plugins.client;

import static java.util.Objects.requireNonNull;

import dev.wayfare.api.FrontEnd;
import dev.wayfare.api.Problem;
import dev.wayfare.api.ProblemException;
import dev.wayfare.api.Text;
import java.io.Console;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A login that lasts while the server comes and goes, and tells the player when it does. */
final class SyncLogin {
    private record Credentials(String name, String password) {}

    private final FrontEnd.Launch launch;
    private final String account;
    private final Remote remote;
    private final Sync sync;
    private @Nullable String password = System.getenv("WAYFARE_PASSWORD");

    private boolean printing = true;
    private @Nullable String trouble;

    SyncLogin(FrontEnd.Launch launch) {
        this.launch = launch;
        account = requireNonNull(launch.options().get("account"));
        remote = new Remote(launch, account);
        sync = new Sync(remote, launch, this::tell);
    }

    /** A wrong password is an error. A server that is away is none. */
    void logIn() {
        try {
            if (password == null
                    && (remote.cookie().isEmpty() || remote.get("/api/account").get("name") == null)) {
                password = askForPassword();
            }
            renew();
        } catch (Remote.Refused e) {
            throw new ProblemException(Problem.error(null, null, remote.url + ": " + e.getMessage()));
        } catch (IOException e) {
            lose(Remote.why(e));
        }
    }

    @SuppressWarnings("SystemConsoleNull")
    private String askForPassword() {
        Console console = System.console();
        char[] typed = console == null
                ? null
                : console.readPassword(
                        "%s ",
                        launch.catalog().render(Text.of("client.password", "account", account), launch.locale()));
        if (typed == null) {
            throw new IllegalArgumentException(
                    "the first sync needs the password: run it in a terminal, or set WAYFARE_PASSWORD");
        }
        return new String(typed);
    }

    private void renew() throws IOException {
        String given = password;
        if (given != null && remote.get("/api/account").get("name") == null) {
            try {
                remote.post("/api/account/log-in", new Credentials(account, given));
            } catch (Remote.Refused e) {
                password = null;
                throw e;
            }
        }
        password = null;
    }

    void round() {
        try {
            renew();
            sync.round();
            if (trouble != null) {
                trouble = null;
                tell(Text.of("web.sync-caught-up", "server", remote.url));
            }
        } catch (Remote.Refused e) {
            lose("web.sync-logged-out", Remote.why(e));
        } catch (IOException e) {
            lose(Remote.why(e));
        } catch (ProblemException e) {
            lose(launch.catalog().render(e.text(), launch.locale()));
        } catch (IllegalArgumentException e) {
            lose(String.valueOf(e.getMessage()));
        }
    }

    private void lose(String why) {
        lose("web.sync-away", why);
    }

    private void lose(String key, String why) {
        if (!key.equals(trouble)) {
            trouble = key;
            tell(Text.of(key, "server", remote.url, "why", why));
        }
    }

    /** Prints nothing until {@link #release}, while a game is drawn on the terminal. */
    synchronized void hold() {
        printing = false;
    }

    synchronized void release() {
        if (!printing) {
            launch.catalog().takeNotices().forEach(this::print);
        }
    }

    private synchronized void tell(Text text) {
        launch.catalog().leaveNotice(text);
        if (printing) {
            print(text);
        }
    }

    private void print(Text text) {
        new PrintStream(System.err, true, StandardCharsets.UTF_8)
                .println(launch.catalog().render(text, launch.locale()));
    }
}
