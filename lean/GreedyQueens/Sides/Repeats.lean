import GreedyQueens.Sides.Runs
/-!
How often a length of lower run repeats. Lower runs are at most 3 long and at most 5 apart, so what is asked of the
lengths of consecutive runs is a pattern of sides (`Listed.occurs_iff`).
-/
namespace GreedyQueens.Sides

/-- The lower runs `t`, `t` + 1, ..., each with one of its `allowed` lengths, and each with upper columns after it. -/
def lowerRuns (allowed : Nat → List Nat) (t : Nat) : (count : Nat) → Pattern
  | 0 => []
  | count + 1 => (false, allowed t) :: (true, [1, 2, 3, 4, 5]) :: lowerRuns allowed (t + 1) count

/-- The length `k` comes `m` times in a row, between two others. -/
def exactly (k m : Nat) : Pattern :=
  (true, [1]) :: lowerRuns (fun t => if t = 0 ∨ t = m + 1 then [1, 2, 3].filter (· ≠ k) else [k]) 0 (m + 2)

def twelve (k : Nat) : Pattern := (true, [1]) :: lowerRuns (fun _ => [k]) 0 12

/-- Three upper columns, and lower runs of the lengths 2, 2 and 1. -/
def opening : Pattern := (true, [3]) :: lowerRuns (fun t => if t < 2 then [2] else [1]) 0 3

theorem lower_of_occurs {side : Nat → Bool} {allowed : Nat → List Nat} (pos : ∀ t, 0 ∉ allowed t) {a t count : Nat} :
    Occurs side (lowerRuns allowed t (count + 1)) a → side a = false := fun ⟨_, mem, lowers, _⟩ =>
  lowers _ (Nat.le_refl _) (Nat.lt_add_of_pos_right (Nat.pos_of_ne_zero fun zero => pos _ (zero ▸ mem)))

structure Listed (side : Nat → Bool) (start length : Nat → Nat) : Prop extends ListsRuns (side · = false) start length where
  lower : Longest side false 3
  upper : Longest side true 5
  opens : Occurs side opening 0

namespace Listed
variable {side : Nat → Bool} {start length : Nat → Nat} (h : Listed side start length) {allowed : Nat → List Nat}
include h

theorem length_mem (i : Nat) : length i ∈ [1, 2, 3] := by
  have := (h.run i).pos; have := h.lower.le (h.run i).inside
  simp; omega

theorem lower_start (i : Nat) : side (start i) = false := (h.run i).inside _ (Nat.le_refl _) (by have := (h.run i).pos; omega)

theorem apart (i : Nat) : start i + length i < start (i + 1) := Nat.lt_of_not_le fun _ => by
  have := h.ordered i
  exact (h.run (i + 1)).before (start (i + 1) - 1) (by omega) ((h.run i).inside _ (by omega) (by omega))

theorem occurs_at (pos : ∀ t, 0 ∉ allowed t) (i t count : Nat) :
    Occurs side (lowerRuns allowed t count) (start (i + t)) ↔ ∀ j, t ≤ j → j < t + count → length (i + j) ∈ allowed j := by
  induction count generalizing t with
  | zero => exact ⟨fun _ _ _ _ => by omega, fun _ => trivial⟩
  | succ count ih =>
    have run := h.run (i + t)
    have apart := h.apart (i + t)
    have uppers (n : Nat) (low : start (i + t) + length (i + t) ≤ n) (high : n < start (i + t + 1)) : side n = true := by
      simpa using h.between (i + t) n low high
    have later := ih (t + 1)
    rw [← Nat.add_assoc] at later
    constructor
    · rintro ⟨k, mem, lowers, g, gap, between, rest⟩ j low high
      have : 0 < g := by simp at gap; omega
      obtain rfl : k = length (i + t) := Nat.le_antisymm
        (Nat.le_of_not_lt fun _ => run.after (lowers _ (by omega) (by omega)))
        (Nat.le_of_not_lt fun _ => by
          simpa [run.inside (start (i + t) + k) (by omega) (by omega)] using between (start (i + t) + k) (by omega) (by omega))
      rcases Nat.eq_or_lt_of_le low with rfl | low
      · exact mem
      have lower : side (start (i + t) + length (i + t) + g) = false := by
        obtain ⟨count, rfl⟩ : ∃ c, count = c + 1 := ⟨count - 1, by omega⟩
        exact lower_of_occurs pos rest
      have next : start (i + t) + length (i + t) + g = start (i + t + 1) := Nat.le_antisymm
        (Nat.le_of_not_lt fun lt => by simpa [h.lower_start] using between _ (Nat.le_of_lt apart) lt)
        (Nat.le_of_not_lt fun lt => h.between (i + t) _ (by omega) lt lower)
      exact later.1 (next ▸ rest) j low (by omega)
    · intro all
      obtain ⟨g, next⟩ := Nat.exists_eq_add_of_le (Nat.le_of_lt apart)
      have := h.upper.le (next ▸ uppers)
      exact ⟨_, all t (by omega) (by omega), run.inside, g, by simp; omega, next ▸ uppers,
        next ▸ later.2 fun j _ _ => all j (by omega) (by omega)⟩

theorem start_zero : start 0 = 3 ∧ length 0 = 2 ∧ length 2 = 1 := by
  have pos (t : Nat) : 0 ∉ if t < 2 then [2] else [1] := by split <;> simp
  obtain ⟨k, mem, uppers, rest⟩ := h.opens
  obtain rfl := List.mem_singleton.1 mem
  have first : start 0 = 3 := Nat.le_antisymm (Nat.le_of_not_lt fun lt => h.first _ lt (lower_of_occurs pos rest))
    (Nat.le_of_not_lt fun lt => by simpa [h.lower_start] using uppers _ (Nat.zero_le _) lt)
  have lengths := (h.occurs_at pos 0 0 3).1 (by rwa [Nat.add_zero, first])
  exact ⟨first, by simpa using lengths 0, by simpa using lengths 2⟩

theorem occurs_iff (pos : ∀ t, 0 ∉ allowed t) (count : Nat) :
    (∃ a, Occurs side ((true, [1]) :: lowerRuns allowed 0 (count + 1)) a) ↔ ∃ i, ∀ j ≤ count, length (i + j) ∈ allowed j := by
  constructor
  · rintro ⟨a, k, mem, upper, rest⟩
    obtain rfl := List.mem_singleton.1 mem
    have lower := lower_of_occurs pos rest
    obtain ⟨i, low, high⟩ := exists_piece h.ordered (Nat.le_of_not_lt fun lt => h.first _ lt lower)
    have inside := Nat.lt_of_not_le fun le => h.between i _ le high lower
    have same : a + 1 = start i := Nat.le_antisymm (Nat.le_of_not_lt fun _ => by
      simpa [(h.run i).inside a (by omega) (by omega)] using upper a (by omega) (by omega)) low
    exact ⟨i, fun j _ => (h.occurs_at pos i 0 _).1 (same ▸ rest) j (by omega) (by omega)⟩
  · rintro ⟨i, all⟩
    obtain ⟨a, same⟩ : ∃ a, start i = a + 1 := ⟨start i - 1, by
      cases i with | zero => have := h.start_zero; omega | succ i => have := h.ordered i; omega⟩
    exact ⟨a, 1, by simp, fun n _ _ => by simpa using (h.run i).before n (by omega),
      same ▸ (h.occurs_at pos i 0 _).2 fun j _ _ => all j (by omega)⟩

theorem exactly_iff {k m : Nat} (mem : k ∈ [1, 2, 3]) (pos : 0 < m) :
    (∃ a, Occurs side (exactly k m) a) ↔ ∃ i, IsRun (length · = k) (i + 1) m := by
  rw [exactly, h.occurs_iff (fun t => by split <;> grind)]
  refine exists_congr fun i => ⟨fun all => ⟨pos, fun n _ _ => ?_, fun n same => ?_, ?_⟩, fun run j le => ?_⟩
  · have := all (n - i) (by omega)
    rwa [if_neg (by omega), Nat.add_sub_cancel' (by omega), List.mem_singleton] at this
  · simpa [Nat.add_right_cancel same] using (List.mem_filter.1 (show length i ∈ _ from all 0 (by omega))).2
  · have := all (m + 1) (by omega)
    rw [if_pos (.inr rfl), show i + (m + 1) = i + 1 + m by omega] at this
    simpa using (List.mem_filter.1 this).2
  · split
    · refine List.mem_filter.2 ⟨h.length_mem _, decide_eq_true ?_⟩
      obtain rfl | rfl := ‹j = 0 ∨ j = m + 1›
      · exact run.before i rfl
      · exact (by omega : i + 1 + m = i + (m + 1)) ▸ run.after
    · exact List.mem_singleton.2 (run.inside _ (by omega) (by omega))

theorem repeats (never : ∀ k ∈ [1, 2, 3], Never side (exactly k 10) ∧ Never side (twelve k))
    (occur : ∀ m, 1 ≤ m ∧ m ≤ 9 ∨ m = 11 → ∃ k ∈ [1, 2, 3], ∃ a, Occurs side (exactly k m) a) :
    (∀ m, (∃ i, IsRun (fun j => length j = length i) i m) ↔ 1 ≤ m ∧ m ≤ 9 ∨ m = 11) ∧ ∀ i, ∃ j > i, length j ≠ length i := by
  have short (i : Nat) (same : ∀ j ≤ 11, length (i + j) = length i) : False :=
    have ⟨a, occurs⟩ := (h.occurs_iff (allowed := fun _ => [length i]) (fun _ => by have := (h.run i).pos; simp; omega) 11).2
      ⟨i, fun j le => List.mem_singleton.2 (same j le)⟩
    (never _ (h.length_mem i)).2 a occurs
  refine ⟨fun m => ⟨fun ⟨i, run⟩ => ?_, fun listed => ?_⟩, fun i => Classical.byContradiction fun none => short i fun j _ => ?_⟩
  · have := run.pos
    have : m < 12 := Nat.lt_of_not_le fun _ => short i fun j _ => run.inside _ (by omega) (by omega)
    suffices m ≠ 10 by omega
    rintro rfl
    cases i with
    | zero => have := h.start_zero; have := run.inside 2 (by omega) (by omega); omega
    | succ i =>
      obtain ⟨a, occurs⟩ := (h.exactly_iff (h.length_mem _) run.pos).2 ⟨i, run⟩
      exact (never _ (h.length_mem _)).1 a occurs
  · obtain ⟨k, mem, occurs⟩ := occur m listed
    obtain ⟨i, run⟩ := (h.exactly_iff mem (by omega)).1 occurs
    exact ⟨i + 1, by rwa [run.inside (i + 1) (by omega) (by omega)]⟩
  · cases j with
    | zero => rfl
    | succ j => exact Classical.byContradiction fun other => none ⟨_, by omega, other⟩

end Listed
end GreedyQueens.Sides
