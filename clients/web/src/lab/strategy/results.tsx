import { capitalised } from "../../game/names";
import { exactPercent } from "../figures";
import type { Details, Rival } from "./bench";

function Rivals({ rivals }: { rivals: Rival[] }) {
  return (
    <table class="lab-rivals">
      <caption>Its exact chance to win, when each side starts half the games</caption>
      <tbody>
        {rivals.map(({ level, bot, odds }) => (
          <tr key={level}>
            <th scope="row">
              {capitalised(level)} <small>{bot}</small>
            </th>
            <td class="lab-bar" style={{ "--share": odds.win }} />
            <td>
              {exactPercent(odds.win)}
              {Boolean(odds.unfinished) && <small> {exactPercent(odds.unfinished ?? 0)} never end</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Findings({ details, isStale }: { details: Details; isStale: boolean }) {
  const { rivals, cause, habits, example } = details;
  return (
    <section class="card">
      <h2>{isStale ? "Before your change" : "Against each level"}</h2>
      <Rivals rivals={rivals} />
      {cause && (
        <>
          <h2>Where it loses</h2>
          <p class="lead lab-cause">{cause}</p>
        </>
      )}
      {habits.length > 0 && (
        <>
          <h3>Its costliest habits</h3>
          <ol class="lab-habits">
            {habits.map((habit) => (
              <li key={habit}>{habit}</li>
            ))}
          </ol>
          {example && <p class="note">Its costliest position: {example}</p>}
        </>
      )}
    </section>
  );
}
