/** Keeps the screen on while the player's hands are in another app. */

/** @param {() => boolean} isWanted */
export function stayAwake(isWanted) {
  /** @type {Promise<WakeLockSentinel | null | undefined>} */
  let held = Promise.resolve(null);
  // The browser lets go of the lock whenever the page is hidden, and may refuse it but at a tap.
  const check = () => {
    held = held.then(async (lock) => {
      if (!isWanted()) return lock?.release().then(() => null);
      if (document.hidden || (lock && !lock.released)) return lock;
      return navigator.wakeLock?.request("screen").catch(() => null);
    });
  };
  for (const event of ["visibilitychange", "click", "keyup"])
    document.addEventListener(event, check);
  return check;
}
