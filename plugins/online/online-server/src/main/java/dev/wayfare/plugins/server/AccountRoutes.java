package dev.wayfare.plugins.server;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.api.Engine;
import dev.wayfare.api.ProblemException;
import dev.wayfare.plugins.server.Accounts.Account;
import dev.wayfare.plugins.web.Api;
import dev.wayfare.plugins.web.HostedGames;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Signing up, logging in and out, changing the password, and deleting the account. */
record AccountRoutes(SharedServer server, HostedGames hosted, Api api) {
    private record Me(@Nullable String name) {}

    private record Credentials(String name, String password) {}

    private record Confirmed(String password, @Nullable String next) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/account", request -> {
            Optional<Account> account =
                    server.accounts.withId(Api.visitor(request).id());
            if (account.isEmpty()) {
                // A guest's games go with the cookie, so each visit makes it last longer.
                SharedServer.token(request).ifPresent(token -> server.setCookie(request, token));
            }
            api.reply(request, new Me(account.map(Account::name).orElse(null)));
        });
        routes.post("/api/account/sign-up", request -> {
            Credentials given = Api.body(request, Credentials.class);
            server.caps.count(Caps.Cap.LOGINS, server.address.sender(request));
            enter(request, server.accounts.create(given.name(), given.password()));
        });
        routes.post("/api/account/log-in", request -> {
            Credentials given = Api.body(request, Credentials.class);
            enter(request, check(request, given.name(), given.password()));
        });
        routes.post("/api/account/log-out", request -> leave(request, server.account(request)));
        routes.post("/api/account/password", request -> {
            Account account = confirmed(request);
            server.accounts.changePassword(
                    account,
                    requireNonNullElse(Api.body(request, Confirmed.class).next(), ""));
            hangUp(account.id());
            enter(request, account);
        });
        routes.post("/api/account/delete", request -> {
            Account account = confirmed(request);
            hosted.unloadAllOf(account.id());
            server.accounts.delete(account);
            leave(request, account);
        });
    }

    /** Attempts count against the name as well, so that many addresses guess no faster than one. */
    private Account check(Context request, String name, String password) {
        server.caps.count(Caps.Cap.LOGINS, server.address.sender(request));
        server.caps.count(Caps.Cap.LOGINS, Tokens.digest(Accounts.folded(name)));
        return server.accounts.check(name, password);
    }

    private Account confirmed(Context request) {
        return check(
                request,
                server.account(request).name(),
                Api.body(request, Confirmed.class).password());
    }

    /** A login always has a new token. What its sender had as a guest comes along. */
    private void enter(Context request, Account account) {
        String before = Api.visitor(request).id();
        if (server.accounts.withId(before).isEmpty()) {
            hosted.unloadAllOf(before);
            Map<String, Engine> engines = engines(server.store(before));
            server.database.whole(() -> {
                engines.forEach((file, engine) -> merge(server.store(before), file, engine, account));
                server.store(account.id()).adopt(server.store(before));
                server.rooms.handOver(before, account.id());
                return account;
            });
        }
        SharedServer.token(request).ifPresent(server.accounts::logOut);
        hangUp(before);
        server.accounts.logIn(account, server.giveToken(request));
        api.reply(request, new Me(account.name()));
    }

    private void leave(Context request, Account account) {
        SharedServer.token(request).ifPresent(server.accounts::logOut);
        server.giveToken(request);
        hangUp(account.id());
        api.reply(request, new Me(null));
    }

    private void hangUp(String id) {
        hosted.hangUp((visitor, access) -> visitor.id().equals(id));
    }

    /** For each of a guest's profiles, its engine. One whose setting does not load is set aside instead, to be merged later. */
    private Map<String, Engine> engines(DatabaseStore guest) {
        Map<String, Engine> engines = new HashMap<>();
        for (DatabaseStore.File file : guest.files()) {
            if (file.name().endsWith("/profile.json")) {
                try {
                    engines.put(
                            file.name(),
                            hosted.engine(URLDecoder.decode(file.name().split("/", -1)[1], StandardCharsets.UTF_8)));
                } catch (ProblemException | IllegalArgumentException e) {
                    LoggerFactory.getLogger(AccountRoutes.class).warn("Cannot merge {}", file.name(), e);
                }
            }
        }
        return engines;
    }

    private void merge(DatabaseStore guest, String file, Engine engine, Account account) {
        try {
            server.visitor(account.id())
                    .saves()
                    .mergeProfile(engine, guest.read(file).orElseThrow(), new byte[0]);
            guest.delete(file);
        } catch (ProblemException e) {
            LoggerFactory.getLogger(AccountRoutes.class).warn("Cannot merge {}", file, e);
        }
    }
}
