package dev.wayfare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Drives one tab of the Firefox on the PATH, headless, over WebDriver BiDi. It looks up no host names. */
final class Firefox implements WebSocket.Listener, AutoCloseable {
    private static final Pattern LISTENING = Pattern.compile("WebDriver BiDi listening on (ws://\\S+)\\s");

    /** Longer than the time within which the page takes two clicks for a double click. */
    private static final int BETWEEN_CLICKS_MILLIS = 600;

    private static final String PREFERENCES = """
            user_pref("app.normandy.enabled", false);
            user_pref("app.update.disabledForTesting", true);
            user_pref("browser.newtabpage.enabled", false);
            user_pref("browser.region.network.url", "");
            user_pref("browser.region.update.enabled", false);
            user_pref("browser.safebrowsing.blockedURIs.enabled", false);
            user_pref("browser.safebrowsing.downloads.enabled", false);
            user_pref("browser.safebrowsing.malware.enabled", false);
            user_pref("browser.safebrowsing.phishing.enabled", false);
            user_pref("browser.search.update", false);
            user_pref("browser.startup.homepage_override.mstone", "ignore");
            user_pref("browser.startup.page", 0);
            user_pref("browser.topsites.contile.enabled", false);
            user_pref("datareporting.healthreport.uploadEnabled", false);
            user_pref("datareporting.policy.dataSubmissionEnabled", false);
            user_pref("datareporting.usage.uploadEnabled", false);
            user_pref("dom.push.connection.enabled", false);
            user_pref("extensions.blocklist.enabled", false);
            user_pref("extensions.getAddons.cache.enabled", false);
            user_pref("extensions.systemAddon.update.enabled", false);
            user_pref("extensions.update.enabled", false);
            user_pref("media.gmp-manager.updateEnabled", false);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("network.trr.mode", 5);
            user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
            user_pref("toolkit.telemetry.enabled", false);
            user_pref("toolkit.telemetry.unified", false);

            user_pref("intl.accept_languages", "en-GB");
            user_pref("browser.download.alwaysOpenPanel", false);
            user_pref("browser.download.folderList", 2);
            user_pref("browser.download.dir", %s);
            """;

    /** Console errors, uncaught exceptions, breaches of the content security policy, and answers from 400 up. */
    final List<String> errors = new CopyOnWriteArrayList<>();

    private final Map<Integer, CompletableFuture<JsonObject>> replies = new ConcurrentHashMap<>();
    private final StringBuilder partial = new StringBuilder();
    private final Path downloads;
    private final Path log;
    private final Process process;

    private WebSocket socket;
    private String tab;
    private int commands;

    /** Starts it with all its files in this folder. */
    Firefox(Path home) throws IOException {
        Path program = Tools.require("firefox-esr", "firefox");
        Path profile = Files.createDirectories(home.resolve("profile"));
        downloads = Files.createDirectories(home.resolve("downloads"));
        log = home.resolve("firefox.log");
        Files.writeString(profile.resolve("user.js"), PREFERENCES.replace("%s", quoted(downloads)));
        ProcessBuilder command = new ProcessBuilder(
                        program.toString(),
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port",
                        "0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        command.environment().put("HOME", home.toString());
        command.environment().put("MOZ_CRASHREPORTER_DISABLE", "1");
        // Without this, a released Firefox ignores services.settings.server.
        command.environment().put("MOZ_DISABLE_NONLOCAL_CONNECTIONS", "1");
        process = command.start();
    }

    /** Takes control of it, and opens this address. It is called once. */
    void open(URI address) throws Exception {
        Matcher listening = LISTENING.matcher("");
        Served.await("Firefox listens", () -> {
            String said = Files.readString(log);
            assertThat(process.isAlive()).as("Firefox runs: %s", said).isTrue();
            return listening.reset(said).find();
        });
        socket = Client.HTTP
                .newWebSocketBuilder()
                .buildAsync(URI.create(listening.group(1) + "/session"), this)
                .join();
        call("session.new", "{'capabilities': {}}");
        tab = call("browsingContext.create", "{'type': 'tab'}").get("context").getAsString();
        call("session.subscribe", "{'contexts': [%s], 'events': ['log.entryAdded', 'network.responseCompleted']}", tab);
        call(
                "script.addPreloadScript",
                "{'contexts': [%s], 'functionDeclaration': %s}",
                tab,
                "() => addEventListener('securitypolicyviolation', e => console.error(e.violatedDirective, e.blockedURI))");
        call("browsingContext.setViewport", "{'context': %s, 'viewport': {'width': 1280, 'height': 760}}", tab);
        call("browsingContext.navigate", "{'context': %s, 'url': %s, 'wait': 'complete'}", tab, address);
    }

    /** What this JavaScript expression comes to, as text. */
    String evaluate(String expression) {
        return result("String(" + expression + ")").get("value").getAsString();
    }

    /** Waits until something matches, and gives the id by which Firefox knows it. */
    String await(String selector) throws Exception {
        JsonObject[] found = new JsonObject[1];
        try {
            Served.await("the page has " + selector, () -> {
                found[0] = result("document.querySelector(" + quoted(selector) + ")");
                return found[0].has("sharedId");
            });
        } catch (AssertionError e) {
            throw new AssertionError("no " + selector + " in: " + evaluate("document.body.innerText"), e);
        }
        return found[0].get("sharedId").getAsString();
    }

    /** Clicks with the pointer, so whatever covers the element gets the click instead. */
    void click(String selector) throws Exception {
        Thread.sleep(BETWEEN_CLICKS_MILLIS);
        String element = await(selector);
        evaluate("document.querySelector(" + quoted(selector) + ").scrollIntoView({block: 'nearest'})");
        call("input.performActions", """
                {'context': %s, 'actions': [{'type': 'pointer', 'id': 'mouse', 'actions': [
                    {'type': 'pointerMove', 'x': 0, 'y': 0, 'origin': {'type': 'element', 'element': {'sharedId': %s}}},
                    {'type': 'pointerDown', 'button': 0},
                    {'type': 'pointerUp', 'button': 0}]}]}
                """, tab, element);
    }

    /** Clicks a field, and presses a key for each character. */
    void type(String selector, String text) throws Exception {
        click(selector);
        for (String key : text.codePoints().mapToObj(Character::toString).toList()) {
            call("input.performActions", """
                    {'context': %s, 'actions': [{'type': 'key', 'id': 'keyboard', 'actions': [
                        {'type': 'keyDown', 'value': %s}, {'type': 'keyUp', 'value': %s}]}]}
                    """, tab, key, key);
        }
    }

    /** Waits for a download of this name. Firefox keeps the name with an empty file until it has all of it. */
    Path awaitDownload(String name) throws Exception {
        Path file = downloads.resolve(name);
        Served.await(name + " is downloaded", () -> file.toFile().length() > 0);
        return file;
    }

    void upload(String selector, Path file) throws Exception {
        call(
                "input.setFiles",
                "{'context': %s, 'element': {'sharedId': %s}, 'files': [%s]}",
                tab,
                await(selector),
                file);
    }

    private JsonObject result(String expression) {
        JsonObject outcome = call(
                "script.evaluate",
                "{'target': {'context': %s}, 'expression': %s, 'awaitPromise': false}",
                tab,
                expression);
        assertThat(outcome.has("result")).as("%s gives %s", expression, outcome).isTrue();
        return outcome.getAsJsonObject("result");
    }

    /** Sends a command and waits for its result. In the JSON, ' stands for ", and each %s for the next string. */
    private JsonObject call(String method, String json, Object... strings) {
        String[] parts = json.replace('\'', '"').split("%s", -1);
        StringBuilder parameters = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            parameters.append(quoted(strings[i - 1])).append(parts[i]);
        }
        int id = ++commands;
        CompletableFuture<JsonObject> coming = new CompletableFuture<>();
        replies.put(id, coming);
        socket.sendText(
                        "{\"id\": " + id + ", \"method\": " + quoted(method) + ", \"params\": " + parameters + "}",
                        true)
                .join();
        JsonObject reply = coming.orTimeout(Installation.PATIENCE_MINUTES, TimeUnit.MINUTES)
                .join();
        assertThat(reply.has("result")).as("%s gives %s", method, reply).isTrue();
        return reply.getAsJsonObject("result");
    }

    private static String quoted(Object text) {
        return new JsonPrimitive(text.toString()).toString();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        partial.append(part);
        if (last) {
            receive(JsonParser.parseString(partial.toString()).getAsJsonObject());
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    private void receive(JsonObject message) {
        if (message.has("id")) {
            replies.remove(message.get("id").getAsInt()).complete(message);
            return;
        }
        JsonObject event = message.getAsJsonObject("params");
        JsonElement level = event.get("level");
        JsonObject response = event.getAsJsonObject("response");
        if (level != null && level.getAsString().equals("error")) {
            errors.add(event.get("text").getAsString());
        } else if (response != null && response.get("status").getAsInt() >= 400) {
            errors.add(response.get("status") + " from " + response.get("url").getAsString());
        }
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        onError(from, new IOException("Firefox hung up with status " + status));
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        replies.values().forEach(reply -> reply.completeExceptionally(error));
    }

    @Override
    public void close() {
        if (socket != null) {
            socket.abort();
        }
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
