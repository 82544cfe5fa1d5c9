/** The digit of a key in the top row, which on AZERTY takes Shift to type. @param {KeyboardEvent} event */
export function digitOf({ code, key }) {
  return key === "?" ? "" : (code.match(/^Digit(\d)$/)?.[1] ?? "");
}
