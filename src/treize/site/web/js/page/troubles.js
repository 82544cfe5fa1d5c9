/** Tells the player when storage, the connection or a request lets them down. */

import { config } from "../config.js";
import { button } from "../dom.js";
import { t } from "../i18n.js";
import { isAbort, Refused, reachable } from "../service/client.js";
import { allSaved, storageTrouble } from "../storage/store.js";
import { faultText } from "../words.js";
import { closeButton, hideNotice, showNotice } from "./messages.js";

const STALLED = "stalled";

/** @param {Promise<unknown>} speaking settles once the catalogue is there @param {() => unknown} [makeRoom] on a page that can */
export function watchForTrouble(speaking, makeRoom) {
  const told = new Set();
  storageTrouble.on(async (trouble) => {
    if (told.has(trouble)) return;
    told.add(trouble);
    await speaking;
    const name = `storage-${trouble}`;
    const offers = () =>
      trouble === "full" && makeRoom ? [button(t("storage.makeRoom"), makeRoom, "primary")] : [];
    showNotice(
      name,
      () => [t(`storage.${trouble}`)],
      () => [...offers(), closeButton(name)],
    );
  });
  allSaved.on(async () => {
    told.delete("full");
    await speaking;
    hideNotice("storage-full");
  });
  reachable.on(async (answers) => {
    await speaking;
    if (answers) hideNotice("offline");
    else showNotice("offline", () => [t(`offline.${config.backend}`)], []);
  });
}

/** Asks whether to try again. @param {{retry: () => void, giveUp: (() => void) | null}} choices @param {string} givingUp its words' key */
export function offerRetry({ retry, giveUp }, givingUp) {
  /** @param {string} key @param {() => void} choose @param {string} kind */
  const choice = (key, choose, kind) => {
    const settle = () => {
      hideNotice(STALLED);
      choose();
    };
    return button(t(key), settle, kind);
  };
  const buttons = () => [
    choice("action.retry", retry, "primary"),
    ...(giveUp ? [choice(givingUp, giveUp, "quiet")] : []),
  ];
  showNotice(STALLED, () => [t("fault.service")], buttons);
}

/** For a question that the page can do without. @param {unknown} error */
export function reportUnlessRefused(error) {
  if (!(error instanceof Refused)) report(error);
}

/** @param {unknown} error */
export function report(error) {
  if (isAbort(error)) return;
  if (error instanceof Refused) return showNotice("fault", () => [faultText(error.fault)]);
  console.error(error);
  const reload = () => button(t("action.reload"), () => location.reload(), "primary");
  showNotice(
    "fault",
    () => [t("fault.unexpected")],
    () => [reload(), closeButton("fault")],
  );
}
