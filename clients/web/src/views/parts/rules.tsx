import { useEffect, useState } from "preact/hooks";
import { titleOf } from "../../game/names";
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
          <p>
            Tab and Enter reach everything. For speed, <kbd translate={false}>R</kbd> rolls,{" "}
            {game === "pig" ? (
              <>
                <kbd translate={false}>H</kbd> holds,
              </>
            ) : (
              <>
                a piece’s number or letter moves it, <kbd translate={false}>P</kbd> passes,
              </>
            )}{" "}
            <kbd translate={false}>U</kbd> undoes and <kbd translate={false}>?</kbd> asks for a hint. With a real die,
            type its face.
          </p>
          <h3>Where it comes from</h3>
          <History />
        </div>
      )}
    </Sheet>
  );
}
