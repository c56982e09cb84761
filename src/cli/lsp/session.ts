import {
  type Connection,
  MessageType,
  ShowMessageNotification,
  type VersionedTextDocumentIdentifier,
} from 'vscode-languageserver/node';
import { Publisher } from './diagnostics.js';
import { Projects, type ServerSettings } from './projects.js';
import { diskWatcher } from './watch.js';
import { toNotice } from './wording.js';

/** How long changes are gathered, so that a burst of keystrokes or of written files is handled once. */
const DELAY_MS = { typing: 10, disk: 100 };

/** Handles the editor's messages one at a time, so that each request sees all the changes before it. */
export class Session {
  readonly projects: Projects;
  private readonly publisher: Publisher;
  private queue: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private isOutdated = false;
  private problems = new Set<string>();
  private watch: ReturnType<typeof diskWatcher> | undefined;

  constructor(
    private readonly connection: Connection,
    settings: ServerSettings,
    isEditorWatching: boolean,
  ) {
    this.projects = new Projects(settings);
    this.publisher = new Publisher(this.projects, (params) => void connection.sendDiagnostics(params));
    if (!isEditorWatching) this.watchDisk();
  }

  watchDisk(): void {
    this.watch = diskWatcher(() => this.noteDiskChange());
  }

  noteDiskChange(): void {
    this.reload(undefined, DELAY_MS.disk);
  }

  tell(message: string, type: MessageType = MessageType.Warning): void {
    void this.connection.sendNotification(ShowMessageNotification.type, { type, message: toNotice(message) });
  }

  /** Makes a change after which the disk has to be read again. That is done soon, or before the next answer. */
  reload(change?: () => unknown, delay = DELAY_MS.typing): void {
    this.inTurn(() => {
      change?.();
      this.isOutdated = true;
      this.publishAfter(delay);
    });
  }

  type({ uri, version }: VersionedTextDocumentIdentifier, text: string | undefined): void {
    this.inTurn(() => {
      const open = this.projects.texts.get(uri);
      if (open !== undefined) this.projects.update({ ...open, version, text: text ?? open.text });
      this.publishAfter(DELAY_MS.typing);
    });
  }

  answer<T>(compute: () => T): Promise<T> {
    const answered = this.queue.then(() => this.catchUp()).then(compute);
    this.queue = answered.catch(() => undefined);
    return answered;
  }

  /** A failure goes to the editor's log, and stops nothing. */
  private inTurn(work: () => unknown): void {
    this.queue = this.queue.then(work).catch((error: Error) => this.connection.console.error(String(error.stack)));
  }

  private publishAfter(delay: number): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.inTurn(() => this.catchUp().then(() => this.publisher.publishChanges()));
    }, delay);
  }

  private async catchUp(): Promise<void> {
    if (!this.isOutdated) return;
    this.isOutdated = false;
    await this.projects.refresh();
    this.watch?.(this.projects.inFolders());
    const problems = new Set(this.projects.all().flatMap(({ problem }) => problem ?? []));
    for (const problem of problems) if (!this.problems.has(problem)) this.tell(problem, MessageType.Error);
    this.problems = problems;
    this.publisher.publishAll();
  }
}
