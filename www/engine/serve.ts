// Inside a worker: answers each message by calling the function that it names.

export interface Request {
  name: string;
  args: unknown[];
}

/** Whatever a function throws reaches the page as the worker's error, and ends the worker. */
export function serve(functions: object): void {
  self.onmessage = ({ data: { name, args } }: MessageEvent<Request>) =>
    self.postMessage(Reflect.apply(Reflect.get(functions, name), undefined, args));
}
