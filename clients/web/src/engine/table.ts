import { waitFor } from "../waiting";
import { coach, type Engine, referee } from "./client";
import { all, one, type ReplyLine, texts } from "./lines";

let opened = 0;

/** One of an engine's named tables. Each screen has its own, so a late command cannot reach another game. */
export class Table {
  private readonly name = `t${++opened}`;

  constructor(private readonly engine: Engine = referee) {}

  send(command: string): Promise<ReplyLine[]> {
    return waitFor(this.engine.execute(`table ${this.name} ${command}`));
  }

  /** Asks a question that needs the game solved. The coach gets a copy, so that the game can go on meanwhile. */
  async consult(question: string): Promise<ReplyLine[]> {
    if (this.engine !== referee) return this.send(question);
    const record = await this.record();
    return atSpareTable((copy) => copy.load(record).then(() => copy.send(question)), coach);
  }

  load(record: string): Promise<ReplyLine[]> {
    return waitFor(this.engine.executeOn(record, `table ${this.name} open`));
  }

  async record(): Promise<string> {
    return `${texts(await this.send("record")).join("\n")}\n`;
  }

  /** The `new` lines that go on from the position, now or after so many actions, and that play the game again. */
  async position(actions?: number): Promise<ReplyLine<"position">> {
    return one(await this.send(`position ${actions ?? ""}`), "position");
  }

  /** Where each legal move would land. A game without pieces refuses the question, and so has none. */
  async moves(actions?: number): Promise<ReplyLine<"move">[]> {
    return all(await this.send(`moves ${actions ?? ""}`).catch(() => []), "move");
  }

  close(): void {
    // A table whose game was refused is not there to close.
    this.engine.execute(`table ${this.name} close`).catch(() => {});
  }
}

/** Does some work at a table that is needed no longer. */
export async function atSpareTable<T>(work: (table: Table) => Promise<T>, engine = referee): Promise<T> {
  const table = new Table(engine);
  try {
    return await work(table);
  } finally {
    table.close();
  }
}
