/** @import { ComponentChildren } from "/app/preact.js" */
import { h } from "/app/preact.js";
import { ask, notify, say } from "/app/store.js";

/**
 * @param {string} path
 * @param {object} [body]
 */
export function post(path, body = {}) {
  notify("");
  return ask(path, {}, JSON.stringify(body));
}

/**
 * A form that hands over its fields, with the value of the button that sent it as `button`. It is emptied if that goes well.
 * @param {(fields: Record<string, string>) => Promise<unknown>} send
 * @param {ComponentChildren[]} children
 */
export function form(send, ...children) {
  /** @param {SubmitEvent} event */
  const onSubmit = async (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    const fields = [...new FormData(element, event.submitter)].map(([name, value]) => [name, String(value)]);
    if (await send(Object.fromEntries(fields))) element.reset();
  };
  return h("form", { onSubmit }, children);
}

/**
 * @param {string} label
 * @param {Record<string, unknown>} input
 */
export function field(label, input) {
  return h("label", null, say(label), h("input", { required: true, ...input }));
}
