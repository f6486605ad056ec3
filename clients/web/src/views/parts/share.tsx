import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fragmentOf, type LinkKind } from "../../store/link";
import { download } from "./download";
import { Icon } from "./icon";

/** The address of a file on disk is of no use to anyone else. */
export const IS_HOSTED = location.protocol !== "file:";

export interface MadeLink {
  link: string;
  isCopied: boolean;
}

interface Props {
  game: string;
  record: string;
  /** The `new` line of the position on show, unless the game is over there. */
  position: string | undefined;
}

export async function linkTo(script: string, kind: LinkKind): Promise<string> {
  return location.href.replace(/#.*/, "") + (await fragmentOf(script, kind));
}

export async function copyLink(link: string): Promise<MadeLink> {
  try {
    await navigator.clipboard.writeText(link);
    return { link, isCopied: true };
  } catch {
    return { link, isCopied: false };
  }
}

/** The link itself, in view and ready to be copied by hand: plain http has no clipboard. */
export function Made({ made }: { made: MadeLink }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!made.isCopied) field.current?.focus();
    field.current?.scrollIntoView({ block: "center" });
  }, [made]);
  return (
    <label class="field">
      <span>{made.isCopied ? "The link is copied" : "Copy this link"}</span>
      <input ref={field} readOnly value={made.link} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}

export function Share({ game, record, position }: Props) {
  const [made, setMade] = useState<MadeLink>();
  const copy = (script: string) => linkTo(script, "game").then(copyLink).then(setMade);
  return (
    <div class="rows">
      <button type="button" onClick={() => download(record, game, "kyboi")}>
        <Icon name="download" /> Download this game
      </button>
      {IS_HOSTED && (
        <button type="button" onClick={() => copy(record)}>
          <Icon name="link" /> Link to this game
        </button>
      )}
      {IS_HOSTED && position && (
        <button type="button" onClick={() => copy(position)}>
          <Icon name="link" /> Link to this position
        </button>
      )}
      {!IS_HOSTED && <p class="note">To share a game, send its file. Links need this page to be on the web.</p>}
      <div aria-live="polite">{made && <Made made={made} />}</div>
    </div>
  );
}
