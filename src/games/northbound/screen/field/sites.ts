/** Every site as it stands now: the core, the crystals and the slots, and the bars over them all. */
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { isIdOf, itemAt } from '../../../../sim/ids.ts';
import { distance, TAU, wrapAngle } from '../../../../sim/maths.ts';
import {
  isSlotBuilding,
  isTower,
  TOWER_IDS,
  type SlotBuildingId,
  type TowerId,
} from '../../content/buildings.ts';
import { SLOT_CRYSTALS, type PortalId } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import type { TraitId } from '../../content/traits.ts';
import type { Layout, Site } from '../../protocol-map.ts';
import type { View } from '../../protocol-view.ts';
import * as models from '../cast/buildings.ts';
import { BLUSH, CYAN, FROST, MAGENTA, OBSIDIAN, SUNLIGHT } from '../cast/palette.ts';
import { PORTAL_FRAMES } from '../cast/portals.ts';
import { SLOT_LOOKS } from '../looks/buildings.ts';
import { PHASE_IDS } from '../../content/raids.ts';
import { BURSTS } from './bursts.ts';
import type { Framing } from './framing.ts';
import type { Scene } from './pictures.ts';
import { Portals } from './portals.ts';
import { Stirs } from './stirs.ts';

const BUILDING_SCALE = 1.2;
const BLIND_DASHES = 28;
const MODELS = [
  ...[models.core, models.crystal, models.outpost, models.slot],
  ...Object.values(SLOT_LOOKS).map(({ build }) => build),
  ...TOWER_IDS.map((tower) => SLOT_LOOKS[tower].turret.build),
];

export class Sites {
  private readonly figures: FiguresByModel;
  private readonly portals: Portals;
  readonly stirs: Stirs;

  constructor(
    private readonly scene: Scene,
    private readonly tables: Tables,
    private readonly layout: Layout,
    traits: readonly TraitId[],
  ) {
    this.figures = new FiguresByModel(scene, MODELS);
    this.stirs = new Stirs(scene);
    this.portals = new Portals(scene, this.stirs, tables, traits);
  }

  draw(view: View, framing: Framing, elapsedSeconds: number): void {
    this.stirs.advance(elapsedSeconds);
    for (const site of this.layout.all) {
      if (!framing.shows(site.y, 12)) continue;
      if (isIdOf(view.portals, site.id)) this.portals.draw(view, site, site.id);
      else if (site.kind === 'core') this.drawCore(view, site);
      else if (site.kind === 'crystal') this.drawCrystal(view, site);
      else this.drawSlot(view, site);
      this.drawCondition(view, site);
    }
  }

  private stand(build: Build, site: Site, shadowMetres: number): void {
    this.figures.add(build, this.stirs.poseOf(site, BUILDING_SCALE));
    this.scene.shadows.add(site.x, site.y, shadowMetres);
  }

  private drawCore(view: View, site: Site): void {
    if (view.sites.core.health === 0)
      return this.portals.figures.add(PORTAL_FRAMES.ruined, this.stirs.poseOf(site, BUILDING_SCALE));
    this.stirs.shine(site, CYAN, 7);
    this.stand(models.core, site, 3);
  }

  private drawCrystal(view: View, site: Site): void {
    const { building, guards } = view.sites[site.id];
    const producing = building !== null || site.id === 'c0';
    const pose = poseAt(site.x, site.y, undefined, BUILDING_SCALE);
    pose.stretch = site.richness > 1 ? 1.25 : 1;
    pose.tint = guards > 0 ? '#b4a4dc' : producing ? '#38c0ff' : '#a8e4f4';
    this.figures.add(models.crystal, pose);
    this.scene.shadows.add(site.x, site.y, 2);
    if (building) this.stand(models.outpost, site, 0);
    if (site.richness > 1) this.stirs.shine(site, SUNLIGHT, 6.5);
    if (producing) this.stirs.shine(site, CYAN, 5.5);
    if (guards > 0) this.scene.floor.in(MAGENTA).ring(site.x, site.y, 2.8, 0.12, 0.45);
  }

  private drawSlot(view: View, site: Site): void {
    const { id, x, y } = site;
    const { building } = view.sites[id];
    if (isSlotBuilding(building)) return this.drawSlotBuilding(view, site, building);
    const crystal = isIdOf(SLOT_CRYSTALS, id) ? SLOT_CRYSTALS[id] : 'c0';
    const isOpen = crystal === 'c0' || view.sites[crystal].building;
    const pose = poseAt(x, y);
    pose.tint = isOpen ? CYAN : '#6c687c';
    if (isOpen)
      this.scene.sprites.in().add('hammer', x, 1.7, y, 0.85, Math.sin(this.stirs.seconds * 3) * 0.25);
    this.figures.add(models.slot, pose);
    if (view.offer?.site !== id || view.offer.barred) return;
    for (const { building: choice } of view.offer.choices) {
      if (!isTower(choice)) continue;
      this.scene.floor.in(CYAN, 0.55).ring(x, y, this.tables[choice].reachMetres, 0.2, 0.15);
    }
  }

  /** A dashed ring round the ground that a tower cannot shoot at. It is plainer to a hero who is near. */
  private drawBlindRing(view: View, site: Site, tower: TowerId): void {
    const { blindMetres } = this.tables[tower];
    if (blindMetres === 0) return;
    const { floor } = this.scene;
    const opacity = distance(itemAt(view.heroes, view.seat), site) < blindMetres + 3 ? 0.9 : 0.5;
    floor.in(OBSIDIAN, opacity * 0.35).ring(site.x, site.y, blindMetres, 0, 1);
    floor.in(SUNLIGHT, opacity);
    for (let dash = 0; dash < BLIND_DASHES; dash++) {
      const angle = (dash / BLIND_DASHES) * TAU;
      floor.streak(
        site.x + Math.cos(angle) * blindMetres,
        site.y + Math.sin(angle) * blindMetres,
        angle + TAU / 4 - 0.06,
        0.85,
        0.14,
        0,
      );
    }
  }

  private drawSlotBuilding(view: View, site: Site, building: SlotBuildingId): void {
    this.stand(SLOT_LOOKS[building].build, site, SLOT_LOOKS[building].shadowMetres);
    if (!isTower(building)) return;
    this.drawBlindRing(view, site, building);
    const { turret } = SLOT_LOOKS[building];
    const stir = this.stirs.of[site.id];
    stir.heading += wrapAngle(stir.aim - stir.heading) * Math.min(1, this.stirs.elapsedSeconds * 20);
    const pose = this.stirs.poseOf(site, BUILDING_SCALE);
    pose.y = turret.metres * pose.scale;
    pose.heading = stir.heading;
    pose.tilt = -Math.max(0, 0.4 - stir.loosed * 2);
    this.figures.add(turret.build, pose);
  }

  /** About an enemy portal's bar: its name, its trait, its phases' notches, and whether a raid has left it open. */
  private drawBadges(view: View, id: PortalId, height: number, width: number): void {
    const { labels } = this.scene;
    const { x, y } = this.layout.sites[id];
    const { trait } = view.portals[id];
    labels.in(FROST).add(id, x - width / 2 - 1.2, height, y, 0.95);
    if (trait) labels.in().add(trait, x, height + 2.9, y, 1.35);
    if (view.raids.some(({ from, comesIn }) => from === id && comesIn > 0))
      labels.in().add('breach', x + 2.8, height + 2.6, y, 1 + Math.sin(this.stirs.seconds * 6) * 0.1);
    for (let notch = 1; id === 'p3' && view.finale && notch < PHASE_IDS.length; notch++)
      labels.in(FROST).add('block', x + (notch / PHASE_IDS.length - 0.5) * width, height, y, 0.42, 0, 0.2);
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
    if (building && health < 0.5 && this.stirs.sometimes(3)) particles.burst(BURSTS.smoke, x, 3, y);
    if (alarm && health > 0)
      labels.in(alarm === 'attacked' ? '#ffffff' : SUNLIGHT).add('alarm', x - width / 2 - 1, height, y, 0.7);
    if (isIdOf(view.portals, id) && view.portals[id].state === 'enemy')
      this.drawBadges(view, id, height, width);
    if (guards === 0) return;
    const east = kind === 'portal' ? x + width / 2 + 1.1 : x;
    labels.in(BLUSH).add('shield', east, height, y, 0.95);
    labels.in(FROST).write(String(guards), east, height, y, 1.15);
  }
}
