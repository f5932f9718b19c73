/** Numbers that arrive one by one. */
export class Column {
  length = 0;
  private buffer = new Float64Array(1024);

  push(value: number): void {
    if (this.length === this.buffer.length) {
      const grown = new Float64Array(this.length * 2);
      grown.set(this.buffer);
      this.buffer = grown;
    }
    this.buffer[this.length++] = value;
  }

  get values(): Float64Array {
    return this.buffer.subarray(0, this.length);
  }
}
