/** Every site as it stands now: the core, the crystals and the slots, and the bars over them all. */
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { wrapAngle } from '../../../../sim/maths.ts';
import { isSlotBuilding, isTower, TOWER_IDS, type SlotBuildingId } from '../../content/buildings.ts';
import { SLOT_CRYSTALS } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import type { Layout, Site } from '../../protocol-map.ts';
import type { View } from '../../protocol-view.ts';
import * as models from '../cast/buildings.ts';
import { BLUSH, CYAN, FROST, MAGENTA, SUNLIGHT } from '../cast/palette.ts';
import { PORTAL_FRAMES } from '../cast/portals.ts';
import { SLOT_LOOKS } from '../looks/buildings.ts';
import { BURSTS } from './bursts.ts';
import type { Framing } from './framing.ts';
import type { Scene } from './pictures.ts';
import { Portals } from './portals.ts';
import { Stirs } from './stirs.ts';

const BUILDING_SCALE = 1.2;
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
  ) {
    this.figures = new FiguresByModel(scene, MODELS);
    this.stirs = new Stirs(scene);
    this.portals = new Portals(scene, this.stirs, tables);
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
    pose.tint = guards > 0 ? '#b4a4dc' : producing ? '#38c0ff' : '#a8e4f4';
    this.figures.add(models.crystal, pose);
    this.scene.shadows.add(site.x, site.y, 2);
    if (building) this.stand(models.outpost, site, 0);
    if (producing) this.stirs.shine(site, CYAN, 5.5);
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
    if (isOpen)
      this.scene.sprites.in().add('hammer', x, 1.7, y, 0.85, Math.sin(this.stirs.seconds * 3) * 0.25);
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
    const stir = this.stirs.of[site.id];
    stir.heading += wrapAngle(stir.aim - stir.heading) * Math.min(1, this.stirs.elapsedSeconds * 20);
    const pose = this.stirs.poseOf(site, BUILDING_SCALE);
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
    if (building && health < 0.5 && this.stirs.sometimes(3)) particles.burst(BURSTS.smoke, x, 3, y);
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
