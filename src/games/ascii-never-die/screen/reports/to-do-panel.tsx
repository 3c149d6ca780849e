import type { JSX } from 'preact';
import { reportsText } from '../../../../locales/generated/ascii-never-die/reports.ts';
import { fill } from '../../../../locales/message.ts';
import { useDesk, useGame, type Desk } from '../desk.ts';
import { toDoList, type ToDo } from '../to-do.ts';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';

const MOST_SHOWN = 3;

const WAYS: Record<ToDo['id'], (desk: Desk) => unknown> = {
  dead: (desk) => (desk.report.value = 'death'),
  story: (desk) => (desk.report.value = 'story'),
  finale: (desk) => desk.goTo('quests', 'story'),
  grave: (desk) => desk.goTo('world', 'map'),
  daemons: (desk) => desk.goTo('skills', 'daemons'),
  riches: (desk) => desk.goTo('gear', 'smithy'),
  event: (desk) => desk.goTo('quests'),
};

/** A button for each thing that is worth doing, which closes the report around it and leads there. */
export function ToDoPanel({ close }: { close(): void }): JSX.Element | null {
  const desk = useDesk();
  const { view, tables } = useGame();
  const list = toDoList(view, tables).slice(0, MOST_SHOWN);
  const follow = (id: ToDo['id']): void => {
    close();
    WAYS[id](desk);
  };
  if (list.length === 0) return null;
  return (
    <Panel title={<span class="amber">{reportsText().toDoTitle}</span>}>
      <div class="rows">
        {list.map(({ id, n }) => (
          <Button key={id} look="row" press={() => follow(id)}>
            <span class="grow">{fill(reportsText().toDo[id], { n })}</span>
            <b class="amber" aria-hidden="true">
              »
            </b>
          </Button>
        ))}
      </div>
    </Panel>
  );
}
