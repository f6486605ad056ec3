import { useLayoutEffect, useReducer } from "preact/hooks";
import { app } from "../app";
import { changed, onChange } from "../changes";
import { LabScreen } from "../lab/rooms";
import type { Screen } from "../screens";
import { settings } from "../store/settings";
import { PlayScreen } from "./game/play";
import { Invitation } from "./home/by-link";
import { Home } from "./home/home";
import { DrillScreen } from "./learn/drill";
import { PolicyScreen } from "./learn/policy";
import { ProgressScreen } from "./learn/progress";
import { ReviewScreen } from "./learn/review";
import { Notices } from "./parts/notices";
import { CannotStart, Working } from "./status";

const DARK = matchMedia("(prefers-color-scheme: dark)");
DARK.onchange = changed;

function Shown({ screen }: { screen: Screen }) {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    (document.querySelector<HTMLElement>("[data-first]") ?? document.querySelector("h1"))?.focus();
  }, []);
  switch (screen.name) {
    case "home":
      return <Home unfinished={screen.unfinished} />;
    case "play":
      return <PlayScreen play={screen.model} />;
    case "invitation":
      return <Invitation sent={screen.sent} />;
    case "review":
      return <ReviewScreen review={screen.model} />;
    case "drill":
      return <DrillScreen drill={screen.model} />;
    case "progress":
      return <ProgressScreen progress={screen.model} />;
    case "lab":
      return <LabScreen room={screen.room} id={screen.id} />;
    case "policy":
      return <PolicyScreen policy={screen.policy} />;
  }
}

export function Page() {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => onChange(redraw), []);
  useLayoutEffect(() => {
    const theme = settings.theme === "auto" ? (DARK.matches ? "dark" : "light") : settings.theme;
    Object.assign(document.documentElement.dataset, { theme, pace: settings.pace });
  });
  const isBusy = !app.failure && (!app.screen || app.asked !== app.shown);
  return (
    <>
      <Notices />
      <main aria-busy={isBusy}>
        {app.screen && <Shown key={app.shown} screen={app.screen} />}
        {app.failure && <CannotStart cause={app.failure} />}
      </main>
      {isBusy && <div class="busy" />}
      <Working />
    </>
  );
}
