package dev.wayfare.plugins.server;

import dev.wayfare.api.Catalog;
import dev.wayfare.api.FrontEnd;
import dev.wayfare.plugins.server.Caps.Cap;
import dev.wayfare.plugins.web.Api;
import dev.wayfare.plugins.web.HostedGames;
import dev.wayfare.plugins.web.ServerPolicy;
import dev.wayfare.plugins.web.session.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The rules of a shared server. A visitor is an account, or else a guest known only by the digest of a cookie. */
final class SharedServer implements ServerPolicy {
    private static final String COOKIE = "wayfare";
    private static final int TOKEN_LENGTH = 40;
    private static final Duration GUESTS_KEPT = Duration.ofDays(30);

    final Database database;
    final Caps caps;
    final Address address;
    final Accounts accounts;
    final Rooms rooms;

    private final Catalog catalog;
    private final @Nullable String operator;
    private final AtomicLong sweptOnDay = new AtomicLong();

    SharedServer(FrontEnd.Launch launch, Database database, Caps caps, Address address) {
        this.database = database;
        this.caps = caps;
        this.address = address;
        catalog = launch.catalog();
        accounts = new Accounts(database);
        rooms = new Rooms(database);
        // It must exist already, or whoever signed up under that name first would be the operator.
        operator = Optional.ofNullable(launch.options().get("operator"))
                .map(name -> accounts.named(name)
                        .orElseThrow(() -> new IllegalArgumentException("no account is named \"" + name
                                + "\". Start without --operator, sign up, and start again"))
                        .id())
                .orElse(null);
    }

    @Override
    public void open(HostedGames hosted, Api api, RoutesConfig routes) {
        record Health(String status, int games, long connections) {}
        routes.get("/health", request -> {
            database.one("SELECT 1 FROM accounts", row -> true);
            api.reply(request, new Health("ok", hosted.games(), hosted.connections()));
        });
        new AccountRoutes(this, hosted, api).addTo(routes);
        new FileRoutes(this, hosted, api).addTo(routes);
        new RoomRoutes(this, hosted, api).addTo(routes);
        new Guestbook(this, api).addTo(routes);
    }

    @Override
    public Visitor admit(Context request) {
        caps.count(Cap.REQUESTS, address.sender(request));
        sweepDaily();
        String token = token(request).orElseGet(() -> giveToken(request));
        Optional<String> account = accounts.loggedInWith(token);
        // A page says when it believes itself logged in, so that it files nothing under a guest unawares.
        if (account.isEmpty() && request.queryParam("member") != null) {
            throw new Refusal(Refusal.Status.UNAUTHORIZED, "logged-out");
        }
        return visitor(account.orElse("guest-" + Tokens.digest(token)));
    }

    static Optional<String> token(Context request) {
        return Optional.ofNullable(request.cookie(COOKIE)).filter(token -> token.length() == TOKEN_LENGTH);
    }

    String giveToken(Context request) {
        return setCookie(request, Tokens.random(TOKEN_LENGTH));
    }

    String setCookie(Context request, String token) {
        request.header(
                "Set-Cookie",
                COOKIE + "=" + token + "; Path=/; HttpOnly; SameSite=Strict; Max-Age="
                        + Accounts.LOGIN_LASTS.toSeconds() + (address.isSecure() ? "; Secure" : ""));
        return token;
    }

    Visitor visitor(String id) {
        return new Visitor(id, catalog.saves(store(id)));
    }

    DatabaseStore store(String owner) {
        return new DatabaseStore(database, caps, owner);
    }

    /** The account behind a request. A guest is refused. */
    Accounts.Account account(Context request) {
        return accounts.withId(Api.visitor(request).id())
                .orElseThrow(() -> new Refusal(Refusal.Status.UNAUTHORIZED, "log-in-first"));
    }

    boolean isOperator(String id) {
        return id.equals(operator);
    }

    private void sweepDaily() {
        Instant now = Instant.now();
        long day = Duration.between(Instant.EPOCH, now).toDays();
        if (sweptOnDay.getAndSet(day) != day) {
            database.change(
                    "DELETE FROM logins WHERE made < ?",
                    now.minus(Accounts.LOGIN_LASTS).toEpochMilli());
            database.change(
                    "DELETE FROM files WHERE owner IN (SELECT owner FROM files WHERE owner NOT IN (SELECT id FROM accounts) GROUP BY owner HAVING max(revision) < ?)",
                    now.minus(GUESTS_KEPT).toEpochMilli());
            database.change("DELETE FROM rooms WHERE NOT EXISTS (SELECT 1 FROM files WHERE files.owner = rooms.owner)");
        }
    }

    @Override
    public Optional<Access> access(Visitor visitor, String game) {
        if (game.startsWith(Rooms.PREFIX)) {
            return rooms.withCode(game.substring(Rooms.PREFIX.length()))
                    .flatMap(room -> rooms.player(room, visitor.id())
                            .map(player ->
                                    new Access(visitor(room.owner()), room.game(), List.of(player), player == 1)));
        }
        return rooms.of(visitor.id(), game).isPresent()
                ? Optional.of(new Access(visitor, game, List.of(1), true))
                : ServerPolicy.super.access(visitor, game);
    }

    @Override
    public Limits limits() {
        return new Limits(
                caps.of(Cap.GAMES),
                caps.of(Cap.GAMES_EACH),
                caps.of(Cap.CONNECTIONS),
                caps.of(Cap.CONNECTIONS_EACH),
                caps.of(Cap.FRAMES),
                caps.of(Cap.FRAMES_ALL),
                Duration.ofSeconds(caps.of(Cap.IDLE_SECONDS)));
    }

    @Override
    public void countMessage(Visitor visitor) {
        caps.count(Cap.MESSAGES, visitor.id());
    }

    @Override
    public void countGame(Context request) {
        caps.count(Cap.STARTS, address.sender(request));
    }

    @Override
    public Optional<String> origin(String host, int port) {
        return ServerPolicy.super.origin(host, port).or(() -> address.originFor(host));
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public Optional<Class<?>> addOn() {
        return Optional.of(SharedServer.class);
    }

    @Override
    public void forget(Visitor owner, String game) {
        rooms.of(owner.id(), game).ifPresent(room -> rooms.leave(room, owner.id()));
    }
}
