export interface PickerProps {
  /** What is chosen, as the page keeps it over a reload. */
  kept: string;
  onChange(kept: string, count: number): void;
  onFiles(files: File[]): void;
}
