import { createPortal } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { piecesOf } from "../../engine/catalog";
import { hasAction, titleOf } from "../../game/names";
import { type Rules, rulesOf } from "../../game/rules";
import { sentence } from "../../notices";
import { Stage } from "../board/stage";
import { lookOf } from "../looks";
import { Icon } from "./icon";
import { Sheet } from "./sheet";

function Details({ rules }: { rules: Rules }) {
  return (
    <>
      <ul>
        {rules.items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
      <p>{rules.example}</p>
    </>
  );
}

/** What goes to the printer in place of the screen, for a game that is played on a board. */
function Printout({ game, rules }: { game: string; rules: Rules }) {
  const { Paper, History } = lookOf(game);
  const opening = rules.examples[0]?.scene;
  if (!Paper || !opening) return null;
  const sheet = (
    <div class="printout">
      <h1>{titleOf(game)}</h1>
      <Paper opening={opening} />
      <div class="pair">
        <section>
          <h2>{rules.aim}</h2>
          <Details rules={rules} />
        </section>
        <section>
          <h2>History</h2>
          <History />
        </section>
      </div>
    </div>
  );
  return createPortal(sheet, document.body);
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
  const [problem, setProblem] = useState("");
  const history = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    rulesOf(game, command).then(setRules, (error) => setProblem(sentence(error)));
  }, [game, command]);
  const { History, Paper } = lookOf(game);
  const showHistory = () => {
    history.current?.focus({ preventScroll: true });
    history.current?.scrollIntoView();
  };
  return (
    <Sheet title={`How to play ${titleOf(game)}`} isWide onClose={onClose}>
      {problem && <p>{problem}</p>}
      {rules && (
        <div class="prose">
          <div class="links">
            {Paper && (
              <button type="button" onClick={() => print()}>
                <Icon name="printer" /> Print a board
              </button>
            )}
            <button type="button" onClick={showHistory}>
              <Icon name="rules" /> History
            </button>
          </div>
          <p class="lead">{rules.aim}</p>
          <Details rules={rules} />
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
          <h3 ref={history} tabIndex={-1}>
            History
          </h3>
          <History />
          <h3>Keys</h3>
          <Keys game={game} />
          <Printout game={game} rules={rules} />
        </div>
      )}
    </Sheet>
  );
}
