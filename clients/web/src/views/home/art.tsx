import { lookOf } from "../looks";

export function Art({ game }: { game: string }) {
  const look = lookOf(game);
  return (
    <span class="art">
      <look.Art />
    </span>
  );
}
