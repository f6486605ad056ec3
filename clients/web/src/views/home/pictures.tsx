import { Face } from "../board/die";
import { Piglet } from "../board/piglet";

export function PenteArt() {
  const discs = [
    [20, 66],
    [70, 66],
    [70, 52],
    [120, 14],
  ];
  const diamonds = [
    [45, 14],
    [70, 14],
    [95, 66],
  ];
  return (
    <svg class="five-lines" viewBox="0 0 140 80" aria-hidden="true">
      <path d="M20 14v52M45 14v52M95 14v52M120 14v52" />
      <path class="holy" d="M70 10v60" />
      {discs.map(([x, y]) => (
        <circle key={`${x} ${y}`} class="p1" cx={x} cy={y} r="9.5" />
      ))}
      {diamonds.map(([x, y]) => (
        <rect
          key={x}
          class="p2"
          x="-8"
          y="-8"
          width="16"
          height="16"
          rx="3.5"
          transform={`translate(${x} ${y}) rotate(45)`}
        />
      ))}
    </svg>
  );
}

export function PigArt() {
  return (
    <>
      <Piglet seat={2} />
      <Piglet seat={1} />
      <Face face={5} />
    </>
  );
}
