import { useEffect } from "preact/hooks";
import { FILE_MEGABYTES } from "./file";
import { python } from "./runtime";

/** Starts Python, and says how that is going until it is ready. */
export function PythonStatus() {
  useEffect(() => python.start(), []);
  const { state } = python;
  if (state.step === "ready") return null;
  if (state.step === "failed") {
    return (
      <div class="lab-python-status" role="alert">
        <p class="problem">{state.message}</p>
        <button type="button" onClick={() => python.start()}>
          Try again
        </button>
      </div>
    );
  }
  return (
    <label class="lab-python-status note">
      {state.step === "starting" ? "Starting Python…" : `Loading Python (${FILE_MEGABYTES} MB)…`}
      <progress />
    </label>
  );
}
