package dev.wayfare.plugins.server;

import static java.util.Objects.requireNonNullElse;

import dev.wayfare.plugins.server.Accounts.Account;
import dev.wayfare.plugins.web.Api;
import dev.wayfare.plugins.web.Lobby;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Signing up, logging in and out, changing the password, and deleting the account. */
record AccountRoutes(Inn inn, Lobby lobby, Api api) {
    private record Me(@Nullable String name) {}

    private record Credentials(String name, String password) {}

    private record Confirmed(String password, @Nullable String next) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/account", request -> {
            Optional<Account> account = inn.accounts.withId(Api.visitor(request).id());
            if (account.isEmpty()) {
                // A guest's games go with the cookie, so each visit makes it last longer.
                Inn.token(request).ifPresent(token -> inn.setCookie(request, token));
            }
            api.reply(request, new Me(account.map(Account::name).orElse(null)));
        });
        routes.post("/api/account/sign-up", request -> {
            Credentials given = Api.body(request, Credentials.class);
            inn.caps.count(Caps.Cap.LOGINS, inn.address.sender(request));
            enter(request, inn.accounts.create(given.name(), given.password()));
        });
        routes.post("/api/account/log-in", request -> {
            Credentials given = Api.body(request, Credentials.class);
            enter(request, check(request, given.name(), given.password()));
        });
        routes.post("/api/account/log-out", request -> leave(request, inn.account(request)));
        routes.post("/api/account/password", request -> {
            Account account = confirmed(request);
            inn.accounts.changePassword(
                    account,
                    requireNonNullElse(Api.body(request, Confirmed.class).next(), ""));
            hangUp(account.id());
            enter(request, account);
        });
        routes.post("/api/account/delete", request -> {
            Account account = confirmed(request);
            lobby.unloadAllOf(account.id());
            inn.accounts.delete(account);
            leave(request, account);
        });
    }

    /** Attempts count against the name as well, so that many addresses guess no faster than one. */
    private Account check(Context request, String name, String password) {
        inn.caps.count(Caps.Cap.LOGINS, inn.address.sender(request));
        inn.caps.count(Caps.Cap.LOGINS, Tokens.digest(Accounts.folded(name)));
        return inn.accounts.check(name, password);
    }

    private Account confirmed(Context request) {
        return check(
                request,
                inn.account(request).name(),
                Api.body(request, Confirmed.class).password());
    }

    /** A login always has a new token. What its sender had as a guest comes along. */
    private void enter(Context request, Account account) {
        String before = Api.visitor(request).id();
        if (inn.accounts.withId(before).isEmpty()) {
            lobby.unloadAllOf(before);
            inn.database.whole(() -> {
                inn.locker(account.id()).adopt(inn.locker(before));
                inn.rooms.handOver(before, account.id());
                return account;
            });
        }
        Inn.token(request).ifPresent(inn.accounts::logOut);
        hangUp(before);
        inn.accounts.logIn(account, inn.giveToken(request));
        api.reply(request, new Me(account.name()));
    }

    private void leave(Context request, Account account) {
        Inn.token(request).ifPresent(inn.accounts::logOut);
        inn.giveToken(request);
        hangUp(account.id());
        api.reply(request, new Me(null));
    }

    private void hangUp(String id) {
        lobby.hangUp((visitor, access) -> visitor.id().equals(id));
    }
}
