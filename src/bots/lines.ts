export const LONGEST_LINE = 1024 * 1024;

/** Cuts a stream's text into lines, without their padding and without the empty ones. */
export class LineCutter {
  private partLine = '';

  /** Whether the unfinished line is past the limit. */
  get isFlooded(): boolean {
    return this.partLine.length > LONGEST_LINE;
  }

  cut(text: string): string[] {
    const lines = (this.partLine + text).split('\n');
    this.partLine = lines.pop() ?? '';
    return lines.map((line) => line.trim()).filter(Boolean);
  }
}
