// The service with no server: the same Python, in one Web Worker for moves and one for searches.

import { STATIC, supplies } from "./downloads.js";
import { Lane } from "./lane.js";

const ROOT = new URL("../../", STATIC);

// Of the progress shown, the part that is the download. The rest is Python starting.
const DOWNLOAD_SHARE = 0.6;

/**
 * @param {(fraction: number) => void} onProgress told how far the runtime has loaded, up to 1
 * @param {string} [game] the one whose kernels are fetched ahead of need
 * @returns {import("./answers.js").Send} rejects if the runtime cannot load; the next call retries
 */
export function connect(onProgress, game) {
  const files = supplies((fraction) => onProgress(fraction * DOWNLOAD_SHARE));
  const script = new URL("python-worker.js", STATIC);
  /** @type {{snapshot?: Blob}} */
  let handedOn = {};
  // The second worker waits for the first one's snapshot. A lock would not do: Safari lets a page
  // that has been left keep it.
  const searches = new Lane(script, {
    ...files,
    async runtime() {
      await moves.ready();
      const given = handedOn;
      handedOn = {};
      return { ...(await files.runtime()), ...given };
    },
  });
  const moves = new Lane(script, files, ({ kernels, snapshot }) => {
    handedOn = snapshot ? { snapshot } : {};
    document.documentElement.dataset.kernels = kernels;
    onProgress(1);
    // Neither may slow the first move, and both find what they need in the browser by now.
    searches.warmUp();
    keepOffline();
  });
  // A page that Back brings again has lost its workers. All that it shows is stored.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  moves.warmUp();
  files.kernels({ game }).catch(() => {}); // the first request tries again
  return (channel, route, body, signal) => ({ moves, searches })[channel].send(route, body, signal);
}

async function keepOffline() {
  try {
    const { active } = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
    active?.postMessage("restore the copy if it is gone");
  } catch {
    // Plain HTTP and some private windows allow none. The game still plays online.
  }
}
