import { call } from "./client";
import { all, type Told, texts, told } from "./lines";

let opened = 0;

export async function execute(line: string): Promise<Told[]> {
  return told(await call("execute", { line }));
}

/** One of the engine's named tables. Each screen has its own, so a late command cannot reach another game. */
export class Table {
  private readonly name = `t${++opened}`;

  send(command: string): Promise<Told[]> {
    return execute(`table ${this.name} ${command}`);
  }

  async load(record: string): Promise<Told[]> {
    return told(await call("load", { table: this.name, record }));
  }

  async record(): Promise<string> {
    return `${texts(await this.send("record")).join("\n")}\n`;
  }

  /** Where each legal move would land. A game without pieces refuses the question, and so has none. */
  async moves(): Promise<Told<"move">[]> {
    return all(await this.send("moves").catch(() => []), "move");
  }

  close(): void {
    // A table whose game was refused is not there to close.
    this.send("close").catch(() => {});
  }
}

/** Does some work at a table that is needed no longer. */
export async function atSpareTable<T>(work: (table: Table) => Promise<T>): Promise<T> {
  const table = new Table();
  try {
    return await work(table);
  } finally {
    table.close();
  }
}
