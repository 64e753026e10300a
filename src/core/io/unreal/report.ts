/** In the order of the report. */
const TOPICS = {
  conflict: 'Changed both here and in Unreal, and now conflicts in which "theirs" is Unreal',
  overwritten: 'Overwritten, as the level has no record of their last import to merge with',
  guessed: 'Moved in Unreal and sharing a name, so each was taken for the nearest earlier one',
  missingModel: 'Named under "unreal.meshes" in hillfort.json, but not in the project',
  undeclared: 'Component types that hillfort.json does not declare',
  renamed: 'Variables renamed, as every component has a field of that name',
  kept: 'Not understood, and kept in each entity\'s "unreal" component',
  keptInLevel: 'Not understood, and kept under "unreal" at the top of the level',
  detached: 'Not attached to their parent, which is missing or would move them',
  approximated: 'Volumes that are not boxes, and got the box around them',
  gone: 'No longer in the export, and left in the level',
  pruned: 'No longer in the export, and removed',
  standIn:
    'Shown as stand-ins, as no model has their name (map them with Map Unreal Meshes, or under "unreal.meshes" in hillfort.json)',
};

/** Counts what an import meets, so that a thousand actors with one oddity make one entry. */
export class Report {
  private readonly notes = new Map<keyof typeof TOPICS, Map<string, number>>();

  note(topic: keyof typeof TOPICS, subject: string, times = 1): void {
    const subjects = this.notes.get(topic) ?? new Map<string, number>();
    this.notes.set(topic, subjects.set(subject, (subjects.get(subject) ?? 0) + times));
  }

  lines(): string[] {
    return (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).flatMap((topic) => {
      const subjects = [...(this.notes.get(topic) ?? [])].map(([subject, times]) =>
        times > 1 ? `${subject} (${times.toLocaleString('en-US')}×)` : subject,
      );
      return subjects.length > 0 ? `${TOPICS[topic]}: ${subjects.join(', ')}` : [];
    });
  }
}
