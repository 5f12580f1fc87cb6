package dev.wayfare.benchmarks;

import io.javalin.Javalin;

/** The least that a Javalin server can do. */
public final class Hello {
    private Hello() {}

    public static void main(String[] arguments) {
        Javalin.create(config -> config.routes.get("/", request -> request.result("Hello")))
                .start("127.0.0.1", Integer.parseInt(arguments[0]));
    }
}
