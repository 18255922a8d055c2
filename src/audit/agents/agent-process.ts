import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Duplex } from 'node:stream';
import { isObject, parseJson } from '../../common/json.js';
import { MAX_REPLY_BYTES } from '../protocol.js';

const MAX_STDERR_LENGTH = 2000;

/** One child process, which handles one request at a time. */
export class AgentProcess {
  private readonly child: ChildProcess;
  private readonly channel: Duplex;
  private readonly lines = new EventEmitter();
  private readonly exitController = new AbortController();
  private buffer = '';
  private stderr = '';

  constructor([program = '', ...args]: string[], cwd: string, env: NodeJS.ProcessEnv) {
    // Its own process group lets `kill` reach whatever the agent started.
    this.child = spawn(program, args, {
      cwd,
      env,
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    this.child.on('error', (error) => this.kill(error.message));
    this.child.on('close', (code, signal) => {
      const errorLine = /^.*error.*$/im.exec(this.stderr)?.[0] ?? this.stderr.trim();
      this.kill(
        `The agent's process ended with ${signal ?? `status ${code}`}${errorLine && `: ${errorLine}`}`,
      );
    });
    this.child.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
      this.stderr = (this.stderr + chunk).slice(-MAX_STDERR_LENGTH);
    });
    this.channel = this.child.stdio[3] as Duplex;
    this.channel.on('error', () => {});
    this.channel.setEncoding('utf8').on('data', (chunk: string) => this.receiveChunk(chunk));
  }

  get isAlive(): boolean {
    return !this.exitController.signal.aborted;
  }

  /** A child that is still busy when `signal` aborts is killed, which also ends an endless loop. */
  async sendRequest(message: unknown, signal: AbortSignal): Promise<unknown> {
    this.channel.write(`${JSON.stringify(message)}\n`);
    const [line] = await once(this.lines, 'line', {
      signal: AbortSignal.any([signal, this.exitController.signal]),
    }).catch(() => {
      this.kill('The agent did not answer in time');
      throw this.exitController.signal.reason;
    });
    const answer = parseJson(line, 'The reply');
    if (isObject(answer) && !('error' in answer)) return answer.value;
    throw new Error(isObject(answer) ? String(answer.error) : 'The reply is not a step');
  }

  kill(reason = 'The agent was stopped'): void {
    if (!this.isAlive) return;
    this.exitController.abort(new Error(reason));
    try {
      if (this.child.pid) process.kill(-this.child.pid, 'SIGKILL');
    } catch {
      this.child.kill('SIGKILL');
    }
    // A grandchild that left the group could otherwise hold these open, and the audit with them.
    for (const stream of this.child.stdio) stream?.destroy();
  }

  private receiveChunk(chunk: string): void {
    this.buffer += chunk;
    if (this.buffer.length > MAX_REPLY_BYTES) this.kill(`The reply is larger than ${MAX_REPLY_BYTES} bytes`);
    else if (chunk.endsWith('\n')) {
      this.lines.emit('line', this.buffer);
      this.buffer = '';
    }
  }
}
