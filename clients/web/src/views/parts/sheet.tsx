import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { nextFrame } from "../../frame";
import { closeOnBack } from "../../history";
import { Tool } from "./tool";

interface Props {
  title: string;
  isWide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

// A modal dialog restyles the whole page as it opens and closes. So a sheet is seen to come, and to go, a frame before.

async function enter(sheet: HTMLDialogElement): Promise<void> {
  // Over another sheet, only a modal one can be seen.
  if (!document.querySelector(":modal")) {
    sheet.open = true;
    await nextFrame();
    if (!sheet.isConnected) return;
    sheet.open = false;
  }
  // What was chosen during that frame keeps the focus.
  const first = sheet.querySelector<HTMLElement>(":focus") ?? sheet.querySelector<HTMLElement>("[data-first]");
  sheet.showModal();
  first?.focus();
}

/** Hides the sheet that holds this element, and then calls what will close it. */
export function leave(inside: Element | null, close: () => void): void {
  inside?.closest("dialog")?.classList.add("left");
  nextFrame().then(close);
}

/** A dialog over the screen, which stays as it is underneath. */
export function Sheet({ title, isWide, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  useLayoutEffect(() => closeOnBack(() => latestOnClose.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (element) enter(element);
    // Closing it, unlike removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and its key is Escape
    <dialog
      ref={dialog}
      class={isWide ? "sheet wide" : "sheet"}
      aria-labelledby={id}
      // It comes under the finger that opened it, with buttons that may start a game or give one up.
      data-guard={title}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && leave(dialog.current, onClose)}
    >
      <div class="sheet-head">
        <h2 id={id}>{title}</h2>
        <Tool icon="close" label="Close" onClick={() => leave(dialog.current, onClose)} />
      </div>
      <Scroller class="sheet-body" label={title}>
        {children}
      </Scroller>
    </dialog>
  );
}

/** A box that may have to be scrolled, which the keyboard can do only if it takes the focus. */
export function Scroller(props: { class: string; label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <section class={`scroller ${props.class}`} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
