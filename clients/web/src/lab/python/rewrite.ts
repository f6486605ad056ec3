// Puts the calls of `guards.py` into a student's text, where no name can stand for them. Each line keeps its number.

import { Failure } from "../failure";

const COMMENT = /#.*/;
const LONG_STRING = /"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''/;
const SHORT_STRING = /"(?:\\[\s\S]|[^\\"\n])*"|'(?:\\[\s\S]|[^\\'\n])*'/;
const OTHER = /\p{XID_Continue}+|\\\n|\n[ \t]*|[ \t]+|\*\*|[\s\S]/u;
const TOKEN = new RegExp([COMMENT, LONG_STRING, SHORT_STRING, OTHER].map(({ source }) => source).join("|"), "gu");

interface Token {
  text: string;
  line: number;
  /** The brackets round it. A bracket is outside itself. */
  depth: number;
  /** The space or comment before it. */
  before: string;
}

function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let depth = 0;
  let before = "";
  for (const [text] of source.matchAll(TOKEN)) {
    if (/^([ \t#]|\\\n)/.test(text) || (text.startsWith("\n") && depth > 0)) {
      before += text;
    } else {
      if (/^[)\]}]$/.test(text)) depth--;
      tokens.push({ text, line, depth, before });
      if (/^[([{]$/.test(text)) depth++;
      before = "";
    }
    line += text.split("\n").length - 1;
  }
  return tokens;
}

/** Refuses what Python would not read, and MicroPython would. */
function checkSpelling(tokens: Token[]): void {
  let indent = "\n";
  tokens.forEach(({ text, line }, at) => {
    if (/^[^\p{ASCII}\p{XID_Continue}]$/u.test(text)) {
      const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
      throw new Failure("exit", `SyntaxError: invalid character '${text}' (U+${code})`, line);
    }
    const isBlank = tokens[at + 1]?.text.startsWith("\n") ?? true;
    if (!text.startsWith("\n") || isBlank) return;
    if (!text.startsWith(indent) && !indent.startsWith(text)) {
      throw new Failure("exit", "TabError: inconsistent use of tabs and spaces in indentation", line + 1);
    }
    indent = text;
  });
}

/** The tokens within the bracket that opens at `start`. */
function bracketed(tokens: Token[], start: number): Token[] {
  const depth = tokens[start]?.depth ?? 0;
  let end = start + 1;
  while ((tokens[end]?.depth ?? depth) > depth) end++;
  return tokens.slice(start + 1, end);
}

/** `except KINDS:` becomes `except __catching__((KINDS)):`. */
function guardExcept(tokens: Token[], at: number): void {
  const start = tokens[at];
  const end = tokens.slice(at).find(({ text, depth }) => depth === 0 && (text === ":" || text === "as"));
  if (!start || !end) return;
  start.text += end === tokens[at + 1] ? " __catching__((BaseException" : " __catching__((";
  end.before = `)) ${end.before}`;
}

export function rewrite(source: string): string {
  const tokens = tokensOf(source.replace(/\r\n?/g, "\n"));
  checkSpelling(tokens);
  const texts = tokens.map(({ text }) => text);
  const isKey = (token: Token) => token.text === "key";
  tokens.forEach((token, at) => {
    const text = texts[at];
    if (text === "{") token.text = " __braces__({";
    if (text === "}") token.text = "})";
    if (text === "except") guardExcept(tokens, at);
    if (text === "(" && texts[at - 1] === "sort" && texts[at - 2] === "." && bracketed(tokens, at).some(isKey)) {
      token.text = "(*__sorting__(), ";
    }
    // These give dicts that no guard has seen.
    const gathers = text === "**" && /^(\(|,|lambda)$/.test(texts[at - 1] ?? "");
    if (gathers || text === "__dict__") {
      throw new Failure("order", `it uses ${text} for a dict, which MicroPython keeps in another order`, token.line);
    }
  });
  return `${tokens.map(({ before, text }) => before + text).join("")}\n`;
}
