/** Visits the runs of changed elements in a sequence. Between two unchanged elements there is one run, perhaps empty. */
class RunCursor {
  start = 0;
  end = 0;

  constructor(readonly changed: Uint8Array) {
    this.grow();
  }

  get length(): number {
    return this.end - this.start;
  }

  /** Takes in the changed elements on either side. */
  grow(): void {
    while (this.changed[this.start - 1]) this.start--;
    while (this.changed[this.end]) this.end++;
  }

  /** Goes to the next run, or for -1 to the previous one. */
  step(direction: 1 | -1): void {
    this.start = this.end = direction === 1 ? this.end + 1 : this.start - 1;
    this.grow();
  }
}

/**
 * A change among repeated elements can be put in several places, as `b a` added to `a` can. Like git, this joins the
 * runs that can be joined, and puts each as far down as it goes, unless it can stand opposite a change in the other
 * sequence. The place decides whether two sides' changes touch.
 */
export function slideChanges(elements: readonly number[], changed: Uint8Array, changedInOther: Uint8Array): void {
  const [run, opposite] = [new RunCursor(changed), new RunCursor(changedInOther)];
  const slide = (direction: 1 | -1): boolean => {
    const [leaves, enters] = direction === 1 ? [run.start, run.end] : [run.end - 1, run.start - 1];
    if (elements[leaves] !== elements[enters]) return false;
    changed[leaves] = 0;
    changed[enters] = 1;
    run.start += direction;
    run.end += direction;
    run.grow();
    opposite.step(direction);
    return true;
  };
  for (; run.start < elements.length; run.step(1), opposite.step(1)) {
    let canBeOpposite = false;
    for (let length = 0; length !== run.length; ) {
      length = run.length;
      while (slide(-1));
      canBeOpposite = opposite.length > 0;
      while (slide(1)) canBeOpposite ||= opposite.length > 0;
    }
    while (canBeOpposite && opposite.length === 0 && slide(-1));
  }
}
