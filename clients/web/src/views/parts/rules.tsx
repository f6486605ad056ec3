import { useEffect, useState } from "preact/hooks";
import { piecesOf } from "../../engine/catalog";
import { hasAction, titleOf } from "../../game/names";
import { type Rules, rulesOf } from "../../game/rules";
import { sentence } from "../../notices";
import { Stage } from "../board/stage";
import { lookOf } from "../looks";
import { Sheet } from "./sheet";

const ITEM = "- ";

function Paragraphs({ paragraphs }: { paragraphs: string[] }) {
  const items = paragraphs.filter((text) => text.startsWith(ITEM));
  return paragraphs.map((text) => {
    if (!text.startsWith(ITEM)) return <p key={text}>{text}</p>;
    const list = items.map((item) => <li key={item}>{item.slice(ITEM.length)}</li>);
    return text === items[0] && <ul key={text}>{list}</ul>;
  });
}

function Keys({ game }: { game: string }) {
  const pieces = piecesOf(game, 1);
  const keys = [
    { key: "R", does: "rolls", isUsed: true },
    { key: "H", does: "holds", isUsed: hasAction(game, "hold") },
    { key: "P", does: "passes", isUsed: hasAction(game, "pass") },
    { key: "U", does: "undoes", isUsed: true },
    { key: "?", does: "gives a hint", isUsed: true },
  ];
  return (
    <>
      <p class="keys">
        {keys
          .filter(({ isUsed }) => isUsed)
          .map(({ key, does }) => (
            <span key={key}>
              <kbd translate={false}>{key}</kbd> {does}
            </span>
          ))}
      </p>
      <p>
        {pieces.length > 0 && "A piece’s number or letter moves it. "}With real dice, type what came up. Tab and Enter
        reach everything.
      </p>
    </>
  );
}

interface Props {
  game: string;
  /** The `new` line of the variant to explain. */
  command: string;
  onClose(): void;
}

export function RulesSheet({ game, command, onClose }: Props) {
  const [rules, setRules] = useState<Rules>();
  useEffect(() => {
    rulesOf(game, command).then(setRules, (error) => setRules({ paragraphs: [sentence(error)], examples: [] }));
  }, [game, command]);
  const { History } = lookOf(game);
  const [aim, ...details] = rules?.paragraphs ?? [];
  return (
    <Sheet title={`How to play ${titleOf(game)}`} isWide onClose={onClose}>
      {rules && (
        <div class="prose">
          <p class="lead">{aim}</p>
          <Paragraphs paragraphs={details} />
          <div class="examples">
            {rules.examples.map(({ title, scene, caption, refused }) => (
              <figure key={title}>
                <Stage scene={scene} remark={{ refused }} />
                <figcaption>
                  <b>{title}</b> {caption}
                </figcaption>
              </figure>
            ))}
          </div>
          <h3>Keys</h3>
          <Keys game={game} />
          <h3>Where it comes from</h3>
          <History />
        </div>
      )}
    </Sheet>
  );
}
