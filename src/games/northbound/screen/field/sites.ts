/** The portals, the core, the crystals and the slots, each as it stands now. */
import { easeOut } from '../../../../kit/interpolation.ts';
import { settings } from '../../../../kit/settings.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { poseAt, smoothstep, type Pose } from '../../../../kit/three/pose.ts';
import { byId, isIdOf } from '../../../../sim/ids.ts';
import { distance, TAU, wrapAngle } from '../../../../sim/maths.ts';
import { isSlotBuilding, isTower, TOWER_IDS, type SlotBuildingId } from '../../content/buildings.ts';
import { PORTAL_IDS, SITE_IDS, SLOT_CRYSTALS, type PortalId, type SiteId } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import type { Layout, Site } from '../../protocol-map.ts';
import type { Link, View } from '../../protocol-view.ts';
import * as models from '../cast/buildings.ts';
import { BLUSH, CYAN, FROST, MAGENTA, SUNLIGHT } from '../cast/palette.ts';
import { PORTAL_FRAMES } from '../cast/portals.ts';
import { SLOT_LOOKS } from '../looks/buildings.ts';
import { BURSTS } from './bursts.ts';
import type { Framing } from './framing.ts';
import type { Scene } from './pictures.ts';
import { Swirls } from './swirls.ts';

const RISE_SECONDS = 0.55;
const FALL_SECONDS = 1.3;
const FLINCH_SECONDS = 0.18;
const BUILDING_SCALE = 1.2;
const PORTAL_SCALE = { last: 1.3, other: 1.1 };
const VEINS = 12;
const ENEMY_SWIRL = { deep: '#21083d', bright: '#ff52a8', north: 1, south: 1 };
const DIM = 0.25;
const SIGN_METRES = 5.6;
const NAME = { metres: 4.6, southMetres: 2, behindMetres: 4.5, size: 1.25 };
const MODELS = [
  ...[models.core, models.crystal, models.outpost, models.slot],
  ...Object.values(PORTAL_FRAMES),
  ...Object.values(SLOT_LOOKS).map(({ build }) => build),
  ...TOWER_IDS.map((tower) => SLOT_LOOKS[tower].turret.build),
];

interface Stir {
  /** Seconds since it was built, since it was struck, and since it fell as an enemy portal. */
  raised: number;
  struck: number;
  fell: number;
  /** A tower's turret: where it points, where it last shot, and how long ago. */
  heading: number;
  aim: number;
  loosed: number;
}

export class Sites {
  readonly stirs: Record<SiteId, Stir> = byId(SITE_IDS, () => ({
    raised: 9,
    struck: 9,
    fell: 9,
    heading: -1.4,
    aim: -1.4,
    loosed: 9,
  }));
  private readonly figures: FiguresByModel;
  private readonly swirls: Swirls;
  private elapsedSeconds = 0;

  constructor(
    private readonly scene: Scene,
    private readonly tables: Tables,
    private readonly layout: Layout,
  ) {
    this.figures = new FiguresByModel(scene, MODELS);
    this.swirls = new Swirls(scene);
  }

  draw(view: View, framing: Framing, elapsedSeconds: number): void {
    this.elapsedSeconds = elapsedSeconds;
    for (const site of this.layout.all) {
      const stir = this.stirs[site.id];
      stir.raised += elapsedSeconds;
      stir.struck += elapsedSeconds;
      stir.fell += elapsedSeconds;
      stir.loosed += elapsedSeconds;
      if (!framing.shows(site.y, 12)) continue;
      if (isIdOf(view.portals, site.id)) this.drawPortal(view, site, site.id);
      else if (site.kind === 'core') this.drawCore(view, site);
      else if (site.kind === 'crystal') this.drawCrystal(view, site);
      else this.drawSlot(view, site);
      this.drawCondition(view, site);
    }
  }

  private get seconds(): number {
    return this.scene.lighting.uniforms.seconds.value;
  }

  private sometimes(timesASecond: number): boolean {
    return Math.random() < this.elapsedSeconds * timesASecond;
  }

  /** It springs up when built, and shudders when struck. */
  private poseOf({ id, x, y }: Site, scale = 1): Pose {
    const { raised, struck } = this.stirs[id];
    const flinch = Math.max(0, 1 - struck / FLINCH_SECONDS);
    const risen = Math.min(1, raised / RISE_SECONDS);
    const pose = poseAt(x, y, undefined, scale * (0.3 + 0.7 * easeOut(risen)));
    pose.stretch = 1 + Math.sin(risen * Math.PI) * 0.3 - flinch * 0.05;
    pose.washShare = Math.max(flinch * (settings.value.flashes ? 0.3 : 0.08), 1 - risen);
    pose.phase = this.seconds;
    return pose;
  }

  private stand(build: Build, site: Site, shadowMetres: number): void {
    this.figures.add(build, this.poseOf(site, BUILDING_SCALE));
    this.scene.shadows.add(site.x, site.y, shadowMetres);
  }

  private shine({ x, y }: Site, colour: string, metres: number): void {
    const { floor, particles, quality } = this.scene;
    if (quality.glows) floor.in(colour, 0.5 + Math.sin(this.seconds * 2) * 0.08, 0.3).pool(x, y, metres);
    if (this.sometimes(2.5)) particles.burst(BURSTS.glitter, x, 3.5, y);
  }

  private drawPortal(view: View, site: Site, id: PortalId): void {
    const { floor, labels, sprites } = this.scene;
    const { state, north, south } = view.portals[id];
    const { x, y } = site;
    const pose = this.poseOf(site, PORTAL_SCALE[id === 'p3' ? 'last' : 'other']);
    const { scale } = pose;
    this.figures.add(PORTAL_FRAMES[state], pose);
    if (state === 'enemy') {
      this.drawBlight(site);
      this.shine(site, MAGENTA, 6.5);
      this.swirls.add(site, scale, this.seconds * (1 + view.enemyPortals * 0.5), ENEMY_SWIRL);
      if (view.sites[id].guards > 0) floor.in(MAGENTA).ring(x, y, 5.3, 0.14, 0.45);
    } else if (state === 'ruined') {
      this.drawFall(site, scale);
      if (this.sometimes(1.5))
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
      this.shine(site, CYAN, this.tables.hero.healMetres);
      this.swirls.add(site, scale, -this.seconds * 1.6, swirl);
      floor.in('#7bf4b5', 0.45).ring(x, y, this.tables.hero.healMetres, 0.2, 0.5);
      this.drawWay(site, id, north, 1);
      this.drawWay(site, id, south, -1);
    }
  }

  /** The enemy's frame sinks into its own ruin, under a shaft of light. */
  private drawFall({ id, x, y }: Site, scale: number): void {
    const fallen = this.stirs[id].fell / FALL_SECONDS;
    if (fallen >= 1) return;
    const pose = poseAt(x, y, undefined, scale * (1 - fallen ** 3));
    pose.roll = Math.sin(fallen * 40) * 0.06;
    pose.washShare = fallen * 0.8;
    this.figures.add(PORTAL_FRAMES.enemy, pose);
    this.scene.labels.in(BLUSH, Math.sin(fallen * Math.PI), 0.5).add('shard', x, 12, y, 20, TAU / 4);
  }

  /** The ground is sick round an enemy portal, and heals when it falls. */
  private drawBlight({ x, y }: Site): void {
    const { floor } = this.scene;
    floor.in('#3a2068', 0.7).pool(x, y, 14);
    for (let vein = 0; vein < VEINS; vein++) {
      const outward = (vein / VEINS) * TAU;
      let [east, south] = [x + Math.cos(outward) * 4.8, y + Math.sin(outward) * 4.8];
      floor.in('#ff70bc', 0.6 + Math.sin(this.seconds * 2.5 + vein) * 0.3);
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
    const bob = link === 'open' ? Math.sin(this.seconds * 4) * 0.25 : 0;
    labels.in().add(link, east, 0, y - 2.4 - northward * (1.3 + bob), 1.25, turn);
    labels.in(link === 'open' ? FROST : '#d4cfe4').add(neighbour, east, 0, y - 2.4 + northward * 0.9, 0.8);
    if (link !== 'open') return;
    for (let arrow = 0; arrow < 3; arrow++) {
      const run = (this.seconds * 0.6 + arrow / 3) % 1;
      const metres = northward > 0 ? 6.5 - run * 4.5 : run * 4.5 - 12.5;
      sprites
        .in(CYAN, Math.min(1, Math.sin(run * Math.PI) * 2))
        .add('chevron', x, 0, y + metres, 1.1, turn, 1.3);
    }
  }

  private drawCore(view: View, site: Site): void {
    if (view.sites.core.health === 0) return this.stand(PORTAL_FRAMES.ruined, site, 0);
    this.shine(site, CYAN, 7);
    this.stand(models.core, site, 3);
  }

  private drawCrystal(view: View, site: Site): void {
    const { building, guards } = view.sites[site.id];
    const producing = building !== null || site.id === 'c0';
    const pose = poseAt(site.x, site.y, undefined, BUILDING_SCALE);
    pose.tint = guards > 0 ? '#b4a4dc' : producing ? '#38c0ff' : '#a8e4f4';
    this.figures.add(models.crystal, pose);
    this.scene.shadows.add(site.x, site.y, 2);
    if (building) this.stand(models.outpost, site, 0);
    if (producing) this.shine(site, CYAN, 5.5);
    if (guards > 0) this.scene.floor.in(MAGENTA).ring(site.x, site.y, 2.8, 0.12, 0.45);
  }

  private drawSlot(view: View, site: Site): void {
    const { id, x, y } = site;
    const { building } = view.sites[id];
    if (isSlotBuilding(building)) return this.drawSlotBuilding(site, building);
    const crystal = isIdOf(SLOT_CRYSTALS, id) ? SLOT_CRYSTALS[id] : 'c0';
    const isOpen = crystal === 'c0' || view.sites[crystal].building;
    const pose = poseAt(x, y);
    pose.tint = isOpen ? CYAN : '#6c687c';
    if (isOpen) this.scene.sprites.in().add('hammer', x, 1.7, y, 0.85, Math.sin(this.seconds * 3) * 0.25);
    this.figures.add(models.slot, pose);
    if (view.offer?.site === id && !view.offer.barred) {
      for (const tower of TOWER_IDS)
        this.scene.floor.in(CYAN, 0.55).ring(x, y, this.tables[tower].reachMetres, 0.2, 0.35);
    }
  }

  private drawSlotBuilding(site: Site, building: SlotBuildingId): void {
    this.stand(SLOT_LOOKS[building].build, site, SLOT_LOOKS[building].shadowMetres);
    if (!isTower(building)) return;
    const { turret } = SLOT_LOOKS[building];
    const stir = this.stirs[site.id];
    stir.heading += wrapAngle(stir.aim - stir.heading) * Math.min(1, this.elapsedSeconds * 20);
    const pose = this.poseOf(site, BUILDING_SCALE);
    pose.y = turret.metres * pose.scale;
    pose.heading = stir.heading;
    pose.tilt = -Math.max(0, 0.4 - stir.loosed * 2);
    this.figures.add(turret.build, pose);
  }

  private drawCondition(view: View, { id, kind, x, y }: Site): void {
    const { labels, particles } = this.scene;
    const { building, health, alarm, guards } = view.sites[id];
    const width = { portal: 5.5, core: 4.5, crystal: 3, slot: 2.4 }[kind];
    const height =
      { portal: id === 'p3' ? 14.5 : 12.3, core: 9, crystal: 11, slot: 11 }[kind] -
      (building === 'portal' ? 1.5 : 0);
    if (health > 0 && (health < 1 || !building))
      labels.in(building ? CYAN : MAGENTA).bar(x, height, y, width, 0.42, health);
    if (building && health < 0.5 && this.sometimes(3)) particles.burst(BURSTS.smoke, x, 3, y);
    if (alarm && health > 0)
      labels.in(alarm === 'attacked' ? '#ffffff' : SUNLIGHT).add('alarm', x - width / 2 - 1, height, y, 0.7);
    if (isIdOf(view.portals, id) && view.portals[id].state === 'enemy')
      labels.in(FROST).add(id, x - width / 2 - 1.2, height, y, 0.95);
    if (guards === 0) return;
    const east = kind === 'portal' ? x + width / 2 + 1.1 : x;
    labels.in(BLUSH).add('shield', east, height, y, 0.95);
    labels.in(FROST).write(String(guards), east, height, y, 1.15);
  }
}
