import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fragmentOf } from "../../store/link";
import { download } from "./download";
import { Icon } from "./icon";

interface MadeLink {
  link: string;
  isCopied: boolean;
}

interface Props {
  game: string;
  record: string;
  /** The `new` line of the position on show, unless the game is over there. */
  position: string | undefined;
}

/** The link itself, in view and ready to be copied by hand: plain http has no clipboard. */
function Made({ made }: { made: MadeLink }) {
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
  const copy = async (script: string) => {
    const link = location.href.replace(/#.*/, "") + (await fragmentOf(script));
    try {
      await navigator.clipboard.writeText(link);
      setMade({ link, isCopied: true });
    } catch {
      setMade({ link, isCopied: false });
    }
  };
  // The address of a file on disk is of no use to anyone else.
  const isHosted = location.protocol !== "file:";
  return (
    <div class="rows">
      <button type="button" onClick={() => download(record, game, "kyboi")}>
        <Icon name="download" /> Download this game
      </button>
      {isHosted && (
        <button type="button" onClick={() => copy(record)}>
          <Icon name="link" /> Link to this game
        </button>
      )}
      {isHosted && position && (
        <button type="button" onClick={() => copy(position)}>
          <Icon name="link" /> Link to this position
        </button>
      )}
      {!isHosted && <p class="note">To share a game, send its file. Links need this page to be on the web.</p>}
      <div aria-live="polite">{made && <Made made={made} />}</div>
    </div>
  );
}
