package dev.wayfare.browser;

import org.teavm.jso.JSObject;

/** What the page gives the engine: see {@code engine.js} in the export plugin. Every call returns at once. */
public interface Host extends JSObject {
    /** The id of the game. */
    String setting();

    /** The options of the launch, as JSON. */
    String options();

    /** The shipped files, each as {@code FOLDER/ARCHIVE/PATH}. */
    String[] shipped();

    byte[] readShipped(String name);

    /** The names of the player's files. */
    String[] kept();

    /** In milliseconds since 1970, or -1 if there is no such file. */
    double writtenAt(String name);

    byte[] read(String name);

    void write(String name, byte[] bytes);

    void remove(String name);

    void send(int socket, String json);

    void close(int socket, int status);

    /** The game on a socket is now saved under this id. */
    void moved(int socket, String game);

    /** A player's mod has an asset that the page lacks, or has otherwise. */
    void asset(String path, byte[] bytes);

    /** Answers the request that is being handled. */
    void answer(int status, byte[] json);
}
