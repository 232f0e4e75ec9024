// What mdBook's scripts, and a worker, give to ours.

declare const path_to_root: string;

declare const hljs: { highlightBlock(code: Element): void };

declare class ClipboardJS {
  constructor(button: Element, options: { text: () => string });
  on(event: "success" | "error", action: () => void): this;
}

declare function importScripts(address: string): void;
