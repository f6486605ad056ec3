import { dismiss, notices } from "../../notices";
import { Tool } from "./tool";

export function Notices() {
  return (
    <div class="notices" role="status">
      {[...notices].map((text) => (
        <div class="notice" key={text}>
          <p>{text}</p>
          <Tool icon="close" label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
