/** The parts of Chrome's extension API that are used here. */
declare namespace chrome {
  interface Event<Listener> {
    addListener(listener: Listener): void;
    removeListener(listener: Listener): void;
  }
  interface Store {
    get<T extends object>(defaults: T): Promise<T>;
    set(values: object): Promise<void>;
  }
  const storage: { local: Store; session: Store };
  const runtime: {
    getManifest(): { version_name?: string };
    getPlatformInfo(): Promise<unknown>;
    getURL(path: string): string;
    sendMessage(wish: Wish): Promise<View>;
    onMessage: Event<(wish: Wish, sender: { url?: string }, reply: (view: View) => void) => boolean>;
    onStartup: Event<() => void>;
  };
  const tabs: {
    query(filter: object): Promise<{ id: number }[]>;
    create(properties: object): Promise<{ id: number }>;
    update(id: number, properties: object): Promise<unknown>;
    remove(id: number): Promise<void>;
  };
  const windows: {
    getAll(filter: object): Promise<unknown[]>;
    create(properties: object): Promise<{ tabs: { id: number }[] }>;
  };
  const action: {
    setBadgeText(details: { tabId?: number; text: string | null }): Promise<void>;
    setBadgeBackgroundColor(details: { color: string }): Promise<void>;
    setBadgeTextColor(details: { color: string }): Promise<void>;
    setTitle(details: { tabId?: number; title: string }): Promise<void>;
  };
  const alarms: {
    create(name: string, when: { periodInMinutes: number }): Promise<void>;
    clear(name: string): Promise<boolean>;
    onAlarm: Event<() => void>;
  };
  const webNavigation: {
    onCommitted: Event<(navigation: Navigation) => void>;
    onErrorOccurred: Event<(navigation: Navigation) => void>;
    onCreatedNavigationTarget: Event<(opened: { sourceTabId: number; tabId: number; url: string }) => void>;
  };
  const _debugger: {
    attach(target: Debuggee, version: string): Promise<void>;
    detach(target: Debuggee): Promise<void>;
    sendCommand(target: Debuggee, method: string, params?: object): Promise<any>;
    getTargets(): Promise<{ id: string; tabId?: number; url: string; title: string }[]>;
    onEvent: Event<(source: Debuggee, method: string, params: any) => void>;
    onDetach: Event<(source: Debuggee, reason: string) => void>;
  };
  export { Event, Store, storage, runtime, tabs, windows, action, alarms, webNavigation, _debugger as debugger };
}

interface Navigation {
  tabId: number;
  /** 0 for the tab's own document. */
  frameId: number;
}

interface Debuggee {
  tabId: number;
  sessionId?: string;
}

/** A DevTools command from the server. Without a session it is for the browser itself. */
interface Command {
  id: number;
  sessionId?: string;
  method: string;
  params: any;
}

/** An entry of a sync's reply. */
interface Order {
  id: string;
  type: string;
  params: Command;
}

/** A DevTools event, or the reply to a command that came over `link`. */
interface Message {
  sessionId?: string;
  method?: string;
  params?: any;
  link?: string;
  id?: number;
  result?: object;
  error?: { message: string };
}

/** A page, frame or worker that the server has been told of. */
interface Target {
  session: string;
  parent?: string;
  debuggee: Debuggee;
  id: string;
  type: string;
  url: string;
  hasNavigated?: boolean;
  /** Whether it is a tracked tab that the browser keeps the debugger out of. */
  isSuspended?: boolean;
  /** The ids of the history entries that are web pages, as last read. */
  history?: number[];
}

/** scripts.json, which `gasoline extension` writes from the core's own scripts. */
interface Scripts {
  digest: string;
  /** The commands that start capture in each kind of target. */
  arming: Record<'page' | 'frame' | 'worker' | 'restartedWorker', { method: string; params: object }[]>;
  /** The scripts that only read: whole ones, and calls of `functions`, before which `agent` may come. */
  reads: { whole: string[]; agent: string; functions: string[] };
}

/** What the popup asks of the worker. */
type Wish =
  | { type: 'look' | 'disconnect'; tabId?: number }
  | { type: 'connect'; tabId?: number; port: number; key: string }
  | { type: 'track' | 'bodies'; tabId?: number; on: boolean }
  | { type: 'pilot'; tabId?: number; on: boolean; minutes: number };

/** How the last exchange with the server went. */
interface Reach {
  state: 'off' | 'connecting' | 'connected' | 'unreachable' | 'unauthorized' | 'refused';
  /** The server's version, or its reason for refusing. */
  detail: string;
}

/** What the popup shows. */
interface View {
  reach: Reach;
  port: number;
  key: string;
  bodies: boolean;
  pilot: boolean;
  minutes: number;
  /** When the pilot goes off, in epoch milliseconds; 0 for never. */
  until: number;
  tab: { url: string; trackable: boolean; tracked: boolean; suspended: boolean };
  trackedTabs: number;
  problem: string;
}
