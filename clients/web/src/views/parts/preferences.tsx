import { capitalised } from "../../game/names";
import { changeSettings, PACES, settings, THEMES } from "../../store/settings";
import { Segments } from "./segments";

export function Preferences({ hasTutor = true }: { hasTutor?: boolean }) {
  return (
    <>
      {hasTutor && (
        <Segments
          legend="Tutor"
          note="Stops you before a costly choice, and says why."
          values={["off", "on"]}
          value={settings.tutor ? "on" : "off"}
          label={capitalised}
          onChange={(value) => changeSettings({ tutor: value === "on" })}
        />
      )}
      <Segments
        legend="Pace"
        values={PACES}
        value={settings.pace}
        label={capitalised}
        onChange={(pace) => changeSettings({ pace })}
      />
      <Segments
        legend="Look"
        values={THEMES}
        value={settings.theme}
        label={capitalised}
        onChange={(theme) => changeSettings({ theme })}
      />
    </>
  );
}
