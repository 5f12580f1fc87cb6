package dev.wayfare.plugins.web.session;

/** The way to one viewer, such as a socket. It is used from any thread. */
public interface Channel {
    void send(String json);

    /** Whether so much is still on its way that nothing more should be sent. */
    boolean isClogged();

    /** Whether the other end has been heard from lately. */
    boolean isAlive();

    /** Closes it. Whoever comes back is admitted afresh. */
    void hangUp();
}
