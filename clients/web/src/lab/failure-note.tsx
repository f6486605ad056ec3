import type { Failure } from "./failure";

/** Python's message is left as it is, but for a capital. */
function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Why there is no figure. Only a teacher's screen gives a `command`, which is shown if it could help. */
export function FailureNote({ failure, command }: { failure: Failure; command?: string }) {
  const { reason, line, message, code, advice, asked, isForTerminal } = failure;
  return (
    <div class="lab-failure">
      <p class="problem">
        {line !== undefined && `Line ${line}: `}
        {capitalised(message)}
      </p>
      {code && <pre translate={false}>{code}</pre>}
      {(advice || asked) && <p>{`${advice} ${asked}`.trim()}</p>}
      {isForTerminal && reason === "exit" && <p>That may be a limit of the Python in this page, and no mistake.</p>}
      {isForTerminal && command && (
        <>
          <p>kyboi in a terminal may be able to judge it:</p>
          <pre translate={false}>{command}</pre>
        </>
      )}
    </div>
  );
}
