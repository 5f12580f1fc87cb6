// Keeps the page's files, so that it opens with no network. The network comes first, so a new export is seen at once.
/* global FILES */
const worker = /** @type {any} */ (self);
const opened = caches.open(`wayfare ${worker.registration.scope}`);
const addresses = ["./", ...FILES].map((name) => new URL(name, location.href).href);

worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(
    opened.then(async (cache) => {
      await cache.addAll(addresses.slice(1).map((address) => new Request(address, { cache: "no-cache" })));
      await worker.skipWaiting();
    }),
  );

worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(
    opened.then(async (cache) => {
      for (const old of await cache.keys()) if (!addresses.includes(old.url)) await cache.delete(old);
    }),
  );

worker.onfetch = (/** @type {any} */ event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const kept = async () => (await opened).match(address.replace(/\/$/, "/index.html"));
  if (addresses.includes(address)) event.respondWith(fetch(event.request).catch(kept));
};
