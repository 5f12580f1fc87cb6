package dev.wayfare.plugins.client;

import dev.wayfare.api.FrontEnd;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.pf4j.Extension;
import org.slf4j.LoggerFactory;

/** Plays in the front end that the option {@code view} names, and meanwhile syncs with {@code url} as {@code account}. */
@Extension
public final class SyncFrontEnd implements FrontEnd {
    private static final int SECONDS_BETWEEN = 5;

    /** Games save themselves as the process ends, so the last round waits a little for them. */
    private static final long LAST_SAVES_MILLIS = 500;

    @Override
    public String name() {
        return "sync";
    }

    @Override
    public void play(Launch launch) throws IOException {
        SyncLogin link = new SyncLogin(launch);
        link.logIn();
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        if ("terminal".equals(launch.options().get("view"))) {
            link.hold();
        }
        // The first round is waited for, briefly, so that the games of another device are there to continue.
        awaitBriefly(clock.submit(link::round));
        Future<?> rounds =
                clock.scheduleWithFixedDelay(link::round, SECONDS_BETWEEN, SECONDS_BETWEEN, TimeUnit.SECONDS);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            rounds.cancel(false);
            awaitBriefly(clock.schedule(link::round, LAST_SAVES_MILLIS, TimeUnit.MILLISECONDS));
            link.release();
        }));
        launch.catalog().extensions(FrontEnd.class).stream()
                .filter(view -> view.name().equals(launch.options().get("view")))
                .findFirst()
                .orElseThrow()
                .play(launch);
    }

    private static void awaitBriefly(Future<?> round) {
        try {
            round.get(SECONDS_BETWEEN, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            LoggerFactory.getLogger(SyncFrontEnd.class).info("Play does not wait for the server", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
