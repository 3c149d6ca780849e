/** The portals: the enemy's with their blight, the ruins, and the team's with their signs. */
import { smoothstep } from '../../../../kit/easing.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { distance, TAU } from '../../../../sim/maths.ts';
import { PORTAL_IDS, type PortalId } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import type { TraitId } from '../../content/traits.ts';
import type { Site } from '../../protocol-map.ts';
import type { Link, View } from '../../protocol-view.ts';
import { BLUSH, CYAN, FROST, MAGENTA, MINT } from '../cast/palette.ts';
import { PORTAL_FRAMES } from '../cast/portals.ts';
import { PHASE_LOOKS, UNBROKEN } from '../looks/phases.ts';
import { TRAIT_LOOKS } from '../looks/traits.ts';
import { BURSTS } from './bursts.ts';
import { Finale } from './finale.ts';
import type { Scene } from './pictures.ts';
import type { Stirs } from './stirs.ts';
import { Swirls } from './swirls.ts';

const FALL_SECONDS = 1.3;
const PORTAL_SCALE = { last: 1.3, other: 1.1 };
const VEINS = 12;
const DIM = 0.25;
const SIGN_METRES = 5.6;
const NAME = { metres: 4.6, southMetres: 2, behindMetres: 4.5, size: 1.25 };

const enemyFrame = (trait: TraitId | null): Build =>
  trait ? TRAIT_LOOKS[trait].portal : PORTAL_FRAMES.enemy;

export class Portals {
  private readonly finale: Finale;
  readonly figures: FiguresByModel;
  private readonly swirls: Swirls;

  constructor(
    private readonly scene: Scene,
    private readonly stirs: Stirs,
    private readonly tables: Tables,
    traits: readonly TraitId[],
  ) {
    this.finale = new Finale(scene, stirs);
    this.figures = new FiguresByModel(scene, [...Object.values(PORTAL_FRAMES), ...traits.map(enemyFrame)]);
    this.swirls = new Swirls(scene);
  }

  draw(view: View, site: Site, id: PortalId): void {
    const { floor, labels, sprites } = this.scene;
    const { state, north, south, trait } = view.portals[id];
    const { x, y } = site;
    const pose = this.stirs.poseOf(site, PORTAL_SCALE[id === 'p3' ? 'last' : 'other']);
    const { scale } = pose;
    this.figures.add(state === 'enemy' ? enemyFrame(trait) : PORTAL_FRAMES[state], pose);
    if (state === 'enemy') {
      this.drawHostile(view, site, trait, scale);
    } else if (state === 'ruined') {
      this.drawFall(site, trait, scale);
      if (this.stirs.sometimes(1.5))
        this.scene.particles.burst(BURSTS.smoke, x + (Math.random() - 0.5) * 6, 0.6, y);
      labels.in('#d4cfe4').add(id, x - SIGN_METRES, 0, y - 2.4, 1);
    } else {
      const light = (link: Link, other: Link): number =>
        (link === 'none' ? other : link) === 'open' ? 1 : DIM;
      const swirl = {
        deep: '#0a1c54',
        bright: '#54dcff',
        north: light(north, south),
        south: light(south, north),
      };
      // Its name hangs in the swirl, where it is not taken for a neighbour's sign, and gives way to a hero's bar.
      const nearest = Math.min(...view.heroes.map((hero) => distance(hero, { x, y: y - NAME.behindMetres })));
      sprites
        .in(FROST, smoothstep(2.5, 3.5, nearest))
        .add(id, x, NAME.metres * scale, y + NAME.southMetres, NAME.size);
      this.stirs.shine(site, CYAN, this.tables.hero.healMetres);
      this.swirls.add(site, scale, -this.stirs.seconds * 1.6, swirl);
      floor.in(MINT, 0.45).ring(x, y, this.tables.hero.healMetres, 0.2, 0.5);
      this.drawWay(site, id, north, 1);
      this.drawWay(site, id, south, -1);
    }
  }

  private drawHostile(view: View, site: Site, trait: TraitId | null, scale: number): void {
    const { floor, particles } = this.scene;
    const { id, x, y } = site;
    const finale = id === 'p3' ? view.finale : null;
    const { deep, bright, haste } = finale ? PHASE_LOOKS[finale.phase] : UNBROKEN;
    const turn = this.stirs.seconds * haste * (1 + view.enemyPortals * 0.5);
    this.drawBlight(site);
    this.stirs.shine(site, MAGENTA, 6.5);
    this.swirls.add(site, scale, turn, { deep, bright, north: 1, south: 1 });
    if (view.sites[id].guards > 0) floor.in(MAGENTA).ring(x, y, 5.3, 0.14, 0.45);
    if (trait && this.stirs.sometimes(4)) particles.burst(BURSTS[TRAIT_LOOKS[trait].motes], x, 5, y);
    if (finale) this.finale.draw(view, finale, site);
  }

  /** The enemy's frame sinks into its own ruin, under a shaft of light. */
  private drawFall({ id, x, y }: Site, trait: TraitId | null, scale: number): void {
    const fallen = this.stirs.of[id].fell / FALL_SECONDS;
    if (fallen >= 1) return;
    const pose = poseAt(x, y, undefined, scale * (1 - fallen ** 3));
    pose.roll = Math.sin(fallen * 40) * 0.06;
    pose.washShare = fallen * 0.8;
    this.figures.add(enemyFrame(trait), pose);
    this.scene.labels.in(BLUSH, Math.sin(fallen * Math.PI), 0.5).add('shard', x, 12, y, 20, TAU / 4);
  }

  /** The ground is sick round an enemy portal, and heals when it falls. */
  private drawBlight({ x, y }: Site): void {
    const { floor } = this.scene;
    floor.in('#3a2068', 0.7).pool(x, y, 14);
    for (let vein = 0; vein < VEINS; vein++) {
      const outward = (vein / VEINS) * TAU;
      let [east, south] = [x + Math.cos(outward) * 4.8, y + Math.sin(outward) * 4.8];
      floor.in('#ff70bc', 0.6 + Math.sin(this.stirs.seconds * 2.5 + vein) * 0.3);
      for (let step = 0; step < 2 + (vein % 3); step++) {
        const heading = outward + Math.sin(vein * 7 + step * 2.6) * 0.8;
        east += Math.cos(heading) * 1.3;
        south += Math.sin(heading) * 1.3;
        floor.streak(east, south, heading, 1.35, 0.13 - step * 0.02, 0);
      }
    }
  }

  /** A sign beside the portal that names the neighbour, and for an open way, arrows on the road that leads in. */
  private drawWay({ x, y }: Site, id: PortalId, link: Link, northward: 1 | -1): void {
    const { labels, sprites } = this.scene;
    const neighbour = PORTAL_IDS[PORTAL_IDS.indexOf(id) + northward];
    if (link === 'none' || !neighbour) return;
    const turn = northward > 0 ? 0 : Math.PI;
    const east = x - northward * SIGN_METRES;
    const bob = link === 'open' ? Math.sin(this.stirs.seconds * 4) * 0.25 : 0;
    labels.in().add(link, east, 0, y - 2.4 - northward * (1.3 + bob), 1.25, turn);
    labels.in(link === 'open' ? FROST : '#d4cfe4').add(neighbour, east, 0, y - 2.4 + northward * 0.9, 0.8);
    if (link !== 'open') return;
    for (let arrow = 0; arrow < 3; arrow++) {
      const run = (this.stirs.seconds * 0.6 + arrow / 3) % 1;
      const metres = northward > 0 ? 6.5 - run * 4.5 : run * 4.5 - 12.5;
      sprites
        .in(CYAN, Math.min(1, Math.sin(run * Math.PI) * 2))
        .add('chevron', x, 0, y + metres, 1.1, turn, 1.3);
    }
  }
}
