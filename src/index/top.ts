/** A passage's number in the index, and its score. */
export type Scored = [passage: number, score: number];

/** Keeps the best of the scores offered. `breakTie` orders equal scores, so that the order of offers never matters. */
export class Top {
  /** Offers below this cannot get in: a hot loop checks it before it calls `offer`. */
  floor = -Infinity;
  private kept: Scored[] = [];
  private readonly size: number;
  private readonly breakTie: (a: number, b: number) => number;

  constructor(size: number, breakTie: (a: number, b: number) => number) {
    this.size = size;
    this.breakTie = breakTie;
  }

  offer(passage: number, score: number): void {
    if (score >= this.floor && this.kept.push([passage, score]) >= this.size * 2)
      this.floor = this.best()[this.size - 1][1];
  }

  /** Best first. */
  best(): Scored[] {
    this.kept = this.kept.sort((a, b) => b[1] - a[1] || this.breakTie(a[0], b[0])).slice(0, this.size);
    return this.kept;
  }
}
