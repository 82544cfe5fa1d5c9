/** Tells the events that a browser makes up for a screen reader from those of a hand. */

/**
 * Chrome's click still holds its button down, and Firefox's comes from no kind of pointer. Both
 * count one click; Safari's counts none.
 * @param {MouseEvent & {pointerType?: string, mozInputSource?: number}} click
 */
export function isAssistedClick(click) {
  const hasNoSource = "pointerType" in click ? !click.pointerType : click.mozInputSource === 0;
  return click.detail === 0 || click.buttons === 1 || hasNoSource;
}

/** VoiceOver's press has no size. On Android, a finger's may have none. @param {PointerEvent} press */
export function isAssistedPress({ width, height }) {
  return width === 0 && height === 0 && !navigator.userAgent.includes("Android");
}
