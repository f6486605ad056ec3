import { sentence } from "../notices";
import type { Failure } from "./failure";

/** Why there is no figure, and where one may be had. */
export function FailureNote({ failure, source, command }: { failure: Failure; source: string; command: string }) {
  const { line, asked, kind } = failure;
  const code = line === undefined ? undefined : source.split("\n")[line - 1]?.trim();
  return (
    <div class="lab-failure">
      <p class="problem">
        {line !== undefined && `Line ${line}: `}
        {sentence(failure)}
      </p>
      {code && <pre translate={false}>{code.slice(0, 200)}</pre>}
      {asked && <p>{asked}</p>}
      {kind === "may-lack" && <p>The Python in this page is a small one, and may lack something that this needs.</p>}
      {failure.isForTerminal && (
        <>
          <p>So this page gives no figure. Download it, and kyboi in a terminal can judge it:</p>
          <pre translate={false}>{command}</pre>
        </>
      )}
    </div>
  );
}
