import { select, type Selection } from 'd3-selection';
import 'd3-transition';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomBehavior } from 'd3-zoom';
import { boxAround, type Box, type Point } from './layout.ts';

/** The least zoom at which names can be read and planets hit with a finger. */
const READABLE = 0.58;
const NAMES_FROM = 0.42;
const CLOSEST = 2;
/** How far past the map's edge the camera looks, which keeps the outermost planets clear of the buttons. */
const RIM = 90;

/** Pans and zooms the chart. It writes to the document itself, so that no gesture waits for React. */
export class Camera {
  readonly #svg: Selection<SVGSVGElement, unknown, null, undefined>;
  readonly #zoom: ZoomBehavior<SVGSVGElement, unknown>;
  readonly #bounds: Box;
  readonly #resizes: ResizeObserver;
  /** The zoom that the player chose last, to which the camera returns when it can. */
  #liked = READABLE;
  #subject: readonly Point[] = [];

  constructor(svg: SVGSVGElement, world: SVGGElement, bounds: Box) {
    this.#svg = select(svg);
    this.#bounds = bounds;
    this.#zoom = zoom<SVGSVGElement, unknown>()
      .clickDistance(6)
      .translateExtent([
        [bounds.left - 120, bounds.top - 160],
        [bounds.right + 120, bounds.bottom + 160],
      ])
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        world.setAttribute('transform', transform.toString());
        // From afar, planets give up their names and swell into the room, so that their troops can still be read.
        const far = transform.k < NAMES_FROM;
        if (far !== world.hasAttribute('data-far')) world.toggleAttribute('data-far', far);
        if (sourceEvent) this.#liked = transform.k;
      });
    this.#svg.call(this.#zoom).on('dblclick.zoom', null);
    this.#frame();
    this.#resizes = new ResizeObserver(() => this.#frame());
    this.#resizes.observe(svg);
  }

  release(): void {
    this.#resizes.disconnect();
    this.#svg.interrupt().on('.zoom', null);
  }

  zoomBy(factor: number): void {
    this.#liked = Math.min(CLOSEST, Math.max(this.#fit(this.#bounds), this.#now().k * factor));
    this.#zoom.scaleTo(this.#glide(), this.#liked);
  }

  showAll(): void {
    this.#liked = this.#fit(this.#bounds);
    this.#zoom.transform(this.#glide(), this.#centredOn(this.#bounds, this.#liked));
  }

  /** Moves only if some of the points are out of sight, or too small. `covered` pixels at the foot do not count. */
  reveal(points: readonly Point[], covered = 0, atOnce = false): void {
    if (points.length === 0) return;
    const first = this.#subject.length === 0;
    this.#subject = points;
    const box = boxAround(points, 62);
    const k = Math.max(this.#fit(this.#bounds), Math.min(this.#liked, this.#fit(box, covered)));
    const now = this.#now();
    const { width, height } = this.#size();
    const inSight =
      now.applyX(box.left) > -8 &&
      now.applyX(box.right) < width + 8 &&
      now.applyY(box.top) > -8 &&
      now.applyY(box.bottom) < height - covered + 8;
    if (inSight && now.k >= 0.8 * k) return void this.#svg.interrupt();
    this.#zoom.transform(atOnce || first ? this.#svg : this.#glide(), this.#centredOn(box, k, covered));
  }

  #frame(): void {
    const fit = this.#fit(this.#bounds);
    if (fit <= 0) return;
    // A player who has zoomed in keeps their place when the window changes.
    const zoomedIn =
      this.#now().k > 1.01 * this.#zoom.scaleExtent()[0] && this.#now().k > fit && this.#subject.length > 0;
    this.#zoom.scaleExtent([fit, Math.max(fit, CLOSEST)]);
    if (!zoomedIn) this.#zoom.transform(this.#svg, this.#centredOn(this.#bounds, fit));
    this.reveal(this.#subject, 0, true);
  }

  #size = () => this.#svg.node()!.getBoundingClientRect();
  #now = () => zoomTransform(this.#svg.node()!);
  #glide = () => this.#svg.transition().duration(matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 280);

  #fit({ left, top, right, bottom }: Box, covered = 0): number {
    const { width, height } = this.#size();
    return Math.min(width / (right - left), (height - covered) / (bottom - top), CLOSEST);
  }

  /** As near the middle as it can be without showing more emptiness than need be. */
  #centredOn(box: Box, k: number, covered = 0) {
    const { width } = this.#size();
    const height = this.#size().height - covered;
    const middle = (wanted: number, low: number, high: number, half: number) =>
      high - low < 2 * half + 1 ? (low + high) / 2 : Math.max(low + half - RIM, Math.min(high - half + RIM, wanted));
    const x = middle((box.left + box.right) / 2, this.#bounds.left, this.#bounds.right, width / 2 / k);
    const y = middle((box.top + box.bottom) / 2, this.#bounds.top, this.#bounds.bottom, height / 2 / k);
    return zoomIdentity.translate(width / 2 - k * x, height / 2 - k * y).scale(k);
  }
}
