import { useMemo, useState } from "preact/hooks";
import { go, startByLink, startGame } from "../../app";
import { all, said } from "../../engine/lines";
import { capitalised, isBot, nameOf, titleOf } from "../../game/names";
import type { Play } from "../../game/play";
import { latestAction } from "../../game/playback";
import { FACES, ofSeat, SEATS } from "../../game/scene";
import { newDuel } from "../../lab/strategy/duel";
import { notify, sentence } from "../../notices";
import { Stage } from "../board/stage";
import { Bar } from "../parts/bar";
import { RulesSheet } from "../parts/rules";
import type { MadeLink } from "../parts/share";
import { Scroller, Sheet } from "../parts/sheet";
import { Tool } from "../parts/tool";
import { PAUSES } from "../taps";
import { LinkSheet, sendLabel, sendTurn } from "./by-link";
import { Commentary } from "./commentary";
import { Dock, type Offers, offersOf } from "./dock";
import { Faces } from "./faces";
import { useKeys } from "./keys";
import { Log } from "./log";
import { Menu } from "./menu";
import { Players } from "./players";
import { Resign } from "./resign";

function playAgain({ next, isKept, side }: Play): void {
  const report = (error: unknown) => notify(sentence(error));
  if (!isKept) go(newDuel(next.command, next.series), "replaceState");
  else if (side) startByLink(next.command, side, "replaceState").catch(report);
  else startGame(next.command, next.series, "replaceState").catch(report);
}

function offers(play: Play, onSend: () => void): Offers {
  const whenReady = (take: () => void) => () => play.isReady && take();
  const label = sendLabel(play);
  const send = label ? { label, take: whenReady(onSend) } : undefined;
  if (play.state?.winner) {
    const pause = PAUSES.result;
    return {
      other: { label: "Review", pause, take: whenReady(() => go({ name: "review", record: play.record })) },
      main: send ?? { label: "Play again", pause, take: whenReady(() => playAgain(play)) },
    };
  }
  if (send) return { main: send };
  if (play.stopped) {
    return {
      other: { label: "Do it anyway", take: () => play.insist() },
      main: { label: "Think again", take: () => play.reconsider() },
    };
  }
  const usual = offersOf(play);
  return play.isWatching ? { ...usual, main: { label: "Hurry up", look: "quiet", take: () => play.hurry() } } : usual;
}

function Narration({ play }: { play: Play }) {
  const { scene, state } = play;
  const latest = latestAction(scene.events);
  if (state?.winner) {
    const tally = SEATS.map((seat) => `${nameOf(scene.game, seat)} ${ofSeat(play.wins, seat)}`).join(", ");
    const ending = all(latest, "resigned", "won");
    return (
      <>
        <p class="verdict">{said(ending) || state.says}</p>
        {!play.side && <p class="tally">Games won: {tally}</p>}
      </>
    );
  }
  return (
    <>
      <p class="latest">{scene.isRolling ? "" : said(latest)}</p>
      <p class="next">{state && (play.isWaiting ? `Waiting for ${play.friend}.` : state.says)}</p>
    </>
  );
}

function Leaves() {
  const leaves = Array.from({ length: 24 }, (_, at) => <i key={at} style={{ "--at": at, "--lag": (at * 7) % 11 }} />);
  return <div class="leaves">{leaves}</div>;
}

function keysOf(play: Play): Record<string, () => void> {
  const digits = play.hasRealDice ? FACES.map((digit) => [digit, () => play.type(digit)]) : [];
  return {
    ...Object.fromEntries(digits),
    u: () => play.undo(),
    "?": () => play.hint(),
    backspace: () => play.clearEntry(),
    escape: () => (play.stopped ? play.reconsider() : play.dismissRemark()),
  };
}

function Undo({ play }: { play: Play }) {
  const state = { isOff: !play.canUndo, isWaiting: !play.isReady };
  return <Tool icon="undo" label="Undo" caption="Undo" {...state} onClick={() => play.undo()} />;
}

function Hint({ play }: { play: Play }) {
  const state = { isOff: !play.canHint, isWaiting: !play.state };
  return <Tool icon="hint" label="Hint" caption="Hint" {...state} onClick={() => play.hint()} />;
}

/** The last mover of a game by link has the result on the main button, and so needs another for a rematch. */
function Rematch({ play }: { play: Play }) {
  if (!play.state?.winner || !sendLabel(play)) return null;
  return (
    <div class="rematch" data-guard="rematch" data-pause={PAUSES.result}>
      <Tool icon="people" label="Play again" caption="Again" onClick={() => playAgain(play)} />
    </div>
  );
}

export function PlayScreen({ play }: { play: Play }) {
  const [sheet, setSheet] = useState<"rules" | "menu" | "turns" | "resign">();
  const [made, setMade] = useState<MadeLink>();
  const { scene, state, remark, isReady, level, side, friend } = play;
  const { game } = scene;
  const close = () => setSheet(undefined);
  useKeys(play, keysOf(play));
  const log = useMemo(() => <Log events={scene.events} />, [scene.events]);
  return (
    <div class="arena">
      <Bar
        title={titleOf(game.name)}
        detail={side ? "By link" : level && capitalised(level)}
        leadsTo={play.isKept ? "home" : "strategy"}
      >
        <Tool icon="rules" label="Rules" caption="Rules" onClick={() => setSheet("rules")} />
        <Tool icon="menu" label="Menu" caption="Menu" onClick={() => setSheet("menu")} />
      </Bar>
      <Players scene={scene} isCompact={Boolean(remark)} />
      <Commentary remark={remark} onDismiss={play.stopped ? undefined : () => play.dismissRemark()}>
        <Narration play={play} />
      </Commentary>
      <div class="table" onPointerDown={() => play.hurry()}>
        <Stage scene={scene} remark={play.stopped ? undefined : remark} chooser={play} />
      </div>
      {play.hasRealDice && <Faces play={play} />}
      <Dock
        chooser={play}
        offers={offers(play, () => sendTurn(play).then(setMade))}
        isReady={isReady || play.isWatching}
        left={!side && <Undo play={play} />}
        right={side ? <Rematch play={play} /> : <Hint play={play} />}
      />
      <Scroller class="aside" label="Turns">
        {log}
      </Scroller>
      <div class="unseen" role="log">
        {play.heard.map((text, at) => (
          <p key={`${play.commands}.${at}`}>{text}</p>
        ))}
      </div>
      {state?.winner && (side ? state.winner === side : !isBot(game, state.winner)) && <Leaves />}
      {made && friend && <LinkSheet friend={friend} made={made} onClose={() => setMade(undefined)} />}
      {sheet === "rules" && <RulesSheet game={game.name} command={play.newLines.again} onClose={close} />}
      {sheet === "menu" && <Menu play={play} onOpen={setSheet} onClose={close} />}
      {sheet === "resign" && <Resign play={play} onClose={close} />}
      {sheet === "turns" && (
        <Sheet title="All turns" onClose={close}>
          <Log events={scene.events} />
        </Sheet>
      )}
    </div>
  );
}
