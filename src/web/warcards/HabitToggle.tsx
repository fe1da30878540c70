import { Toggle } from '../parts/fields.tsx';
import { setHabit, useHabit, type Habit } from './habits.ts';
import { usePageText } from './words.ts';

export function HabitToggle({ habit }: { habit: Habit }) {
  const t = usePageText();
  return (
    <Toggle on={useHabit(habit) !== false} onChange={(on) => setHabit(habit, on)}>
      {t(`delegate.${habit}`)}
    </Toggle>
  );
}
