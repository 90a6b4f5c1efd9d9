// What the browser does for the core: connections, memory, files and sound.
import { byRequests, bySocket } from "./connections.js";
import { saveFile, savePicture } from "./files.js";
import { newId, recall, recallInTab, remember, rememberInTab, remembers, secret } from "./memory.js";

/** @import {Connection, Listener} from "./connections.js" */
/** @import {Browser} from "./core.js" */

/**
 * @param {Listener} listener hears only the latest connection
 * @param {() => void} changed
 * @returns {Browser}
 */
export function browserFor(listener, changed) {
  /** @type {Connection | undefined} */
  let current;
  /** @type {AudioContext | undefined} */
  let audio;

  function hangUp() {
    current?.close();
    current = undefined;
  }

  return {
    call(plain) {
      hangUp();
      const connection = (plain ? byRequests : bySocket)({
        opened: () => connection === current && listener.opened(),
        heard: (message) => connection === current && listener.heard(message),
        closed: () => connection === current && listener.closed(),
      });
      current = connection;
    },
    send: (message) => current?.send(message),
    hangUp,
    hidden: () => document.hidden,
    recall,
    remember,
    remembers,
    recallInTab,
    rememberInTab,
    newId,
    secret,
    saveFile,
    savePicture,
    print: () => window.print(),
    copy(text) {
      // A browser withholds its clipboard on plain HTTP. The line is also on the page, to be selected.
      navigator.clipboard?.writeText(text).catch(() => {});
      return Boolean(navigator.clipboard);
    },
    changed,
    play(samples, rate) {
      audio = audio ?? new AudioContext();
      // A browser lets sound start only once the page has been touched. What came before that is left out.
      if (audio.state !== "running" && navigator.userActivation?.hasBeenActive === false) return;
      audio.resume();
      const source = audio.createBufferSource();
      source.buffer = audio.createBuffer(1, samples.length, rate);
      source.buffer.getChannelData(0).set(samples);
      source.connect(audio.destination);
      source.start();
    },
  };
}
