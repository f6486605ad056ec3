import { useId, useRef } from "preact/hooks";
import { PLAIN_TEXT } from "../plain-text";

const INDENT = "    ";
const FEWEST_LINES = 9;

/** As if typed, so that the browser's Undo takes it back. */
function type(text: string): void {
  document.execCommand(text ? "insertText" : "delete", false, text);
}

function startOfLine(area: HTMLTextAreaElement): number {
  return area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
}

function beforeCaret(area: HTMLTextAreaElement): string {
  return area.value.slice(startOfLine(area), area.selectionStart);
}

function newLine(area: HTMLTextAreaElement): void {
  const line = beforeCaret(area);
  const indent = /^[ \t]*/.exec(line)?.[0] ?? "";
  if (/^[^#]*:\s*(#.*)?$/.test(line)) type(`\n${indent}${INDENT}`);
  else type(`\n${/^\s*return\b/.test(line) ? indent.replace(INDENT, "") : indent}`);
}

/** Moves each line that the selection touches in or out by one step. */
function shift(area: HTMLTextAreaElement, isOutward: boolean): void {
  const start = startOfLine(area);
  const isCaret = area.selectionStart === area.selectionEnd;
  const lines = area.value.slice(start, area.selectionEnd);
  const shifted = isOutward ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^(?=.)|^$(?<!\n)/gm, INDENT);
  if (shifted === lines) return;
  area.setSelectionRange(start, area.selectionEnd);
  type(shifted);
  if (!isCaret) area.setSelectionRange(start, start + shifted.length);
}

interface Props {
  source: string;
  /** The line to mark, from 1. */
  wrongLine?: number;
  onChange(source: string): void;
  onRun(): void;
}

export function Editor({ source, wrongLine, onChange, onRun }: Props) {
  const id = useId();
  // Tab passes through the editor until something is done in it, and again after Escape.
  const takesTab = useRef(false);
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) => {
    const { key, currentTarget: area } = event;
    if (event.isComposing || key === "Shift") return;
    if (key !== "Tab") takesTab.current = key !== "Escape";
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) onRun();
    else if (key === "Enter") newLine(area);
    else if (key === "Tab" && takesTab.current) shift(area, event.shiftKey);
    else if (key === "Backspace" && area.selectionStart === area.selectionEnd && /^( {4})+$/.test(beforeCaret(area))) {
      shift(area, true);
    } else return;
    event.preventDefault();
  };
  const lines = Math.max(FEWEST_LINES, source.split("\n").length);
  return (
    <div>
      <div class="lab-editor" translate={false} style={{ "--lines": lines, "--wrong": wrongLine }}>
        <pre aria-hidden="true">{Array.from({ length: lines }, (_, at) => at + 1).join("\n")}</pre>
        {wrongLine && <i />}
        <textarea
          aria-label="Your Python"
          aria-describedby={id}
          value={source}
          wrap="off"
          {...PLAIN_TEXT}
          onKeyDown={onKeyDown}
          onPointerDown={() => {
            takesTab.current = true;
          }}
          onBlur={() => {
            takesTab.current = false;
          }}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </div>
      <p id={id} class="note lab-keys">
        <kbd>Tab</kbd> indents. <kbd>Esc</kbd> and then <kbd>Tab</kbd> leaves. <kbd>Ctrl</kbd>+<kbd>Enter</kbd> runs.
      </p>
    </div>
  );
}
