/** The digit of a key in the top row, which on AZERTY takes Shift to type. @param {KeyboardEvent} event */
export function digitOf({ code, key }) {
  return key === "?" ? "" : (code.match(/^Digit(\d)$/)?.[1] ?? "");
}

/** B, for a break: P reads the cards out. @param {KeyboardEvent} event */
export function isPauseKey({ key, ctrlKey, metaKey, altKey }) {
  return /^(b|pause)$/i.test(key) && !(ctrlKey || metaKey || altKey);
}
