// Plays the game's sounds and its music. It draws nothing.
/** @import { Drawing, Host } from "/app/types.js" */
import { Effects } from "./effects.js";
import { Music } from "./music.js";

/**
 * @param {HTMLElement} _element
 * @param {Host} host
 * @returns {Drawing}
 */
export default function (_element, host) {
  const effects = new Effects(host.channel("sounds"));
  const music = new Music(host.channel("music"));
  return {
    volumes: true,
    update: (data) => music.play(data.music && host.asset(data.music)),
    cue({ kind, data }) {
      if (kind === "sound" && typeof data?.file === "string") effects.play(host.asset(data.file));
    },
    close() {
      effects.close();
      music.close();
    },
  };
}
