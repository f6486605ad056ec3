// A browser that translates the page swaps each text node for elements of its own. Preact would go on writing to the
// nodes that were taken out, and leave the translations behind. So no text is given to Preact as a node: it is an
// element's `textContent`, which replaces whatever the element holds.

import { type ComponentChildren, Fragment, h, options, toChildArray, type VNode } from "preact";

/** SVG's elements for text, in which Preact would take `textContent` for an attribute. */
const DRAWN = ["text", "tspan", "title", "desc"];

function isText(child: unknown): child is string | number {
  return typeof child === "string" || typeof child === "number";
}

/** Gives each text among elements an element of its own, of a kind that no style names. */
function wrapped(children: ComponentChildren): ComponentChildren {
  if (Array.isArray(children)) return children.map(wrapped);
  if (!isText(children) || !String(children).trim()) return children;
  return h("plain-text", { textContent: children });
}

function holdText({ type, props }: VNode<{ textContent?: string }>): void {
  if (type === Fragment) props.children = wrapped(props.children);
  if (typeof type !== "string" || DRAWN.includes(type)) return;
  const children = toChildArray(props.children);
  if (!children.length) return;
  if (children.every(isText)) {
    props.textContent = children.join("");
    props.children = undefined;
  } else {
    props.children = wrapped(props.children);
  }
}

export function allowTranslation(): void {
  options.vnode = holdText;
}
