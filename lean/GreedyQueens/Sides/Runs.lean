import GreedyQueens.Sides.Pattern
import GreedyQueens.Sides.Statement
/-! From patterns that occur, and patterns that never do, to the lengths of runs and gaps. -/
namespace GreedyQueens.Sides

/-- `k` columns of one side, between two of the other. -/
def between (b : Bool) (k : Nat) : Pattern := [(!b, [1]), (b, [k]), (!b, [1])]

/-- Each number of columns of a side up to `most` occurs between two of the other, and no more ever come together. -/
structure Longest (side : Nat → Bool) (b : Bool) (most : Nat) : Prop where
  never : Never side [(b, [most + 1])]
  occur : ∀ k ≤ most, ∃ a, Occurs side (between b k) a

namespace Longest
variable {side : Nat → Bool} {b : Bool} {most : Nat} (h : Longest side b most)
include h

theorem le {a k : Nat} (same : ∀ n, a ≤ n → n < a + k → side n = b) : k ≤ most :=
  Nat.le_of_not_lt fun _ => h.never a ⟨most + 1, by simp, fun n low high => same n low (by omega), trivial⟩

theorem exists_gap {k : Nat} (le : k ≤ most) : ∃ a, IsGap (side · = !b) a (k + 1) := by
  obtain ⟨a, occurs⟩ := h.occur k le
  simp only [between, Occurs, List.mem_singleton, exists_eq_left, and_true] at occurs
  obtain ⟨first, middle, last⟩ := occurs
  exact ⟨a, k.succ_pos, first a (by omega) (by omega), fun n _ _ => by simp [middle n (by omega) (by omega)],
    last _ (by omega) (by omega)⟩

theorem gaps (k : Nat) : (∃ a, IsGap (side · = !b) a k) ↔ 1 ≤ k ∧ k ≤ most + 1 := by
  refine ⟨fun ⟨a, gap⟩ => ⟨gap.pos, ?_⟩, fun ⟨pos, _⟩ => Nat.sub_add_cancel pos ▸ h.exists_gap (k := k - 1) (by omega)⟩
  have := h.le (a := a + 1) (k := k - 1) fun n _ _ => by simpa using gap.between n (by omega) (by omega)
  omega

theorem runs (k : Nat) : (∃ a, IsRun (side · = b) a k) ↔ 1 ≤ k ∧ k ≤ most := by
  refine ⟨fun ⟨_, run⟩ => ⟨run.pos, h.le run.inside⟩, fun ⟨pos, le⟩ => ?_⟩
  obtain ⟨a, gap⟩ := h.exists_gap le
  exact ⟨a + 1, pos, fun n _ _ => by simpa using gap.between n (by omega) (by omega),
    fun n same => by simp [Nat.add_right_cancel same, gap.first], by simp [show a + 1 + k = a + (k + 1) by omega, gap.next]⟩

/-- From any column on there is a first of the other side. -/
theorem exists_next (a : Nat) : ∃ k, (∀ n, a ≤ n → n < a + k → side n = b) ∧ side (a + k) = !b :=
  Classical.byContradiction fun none => by
    have all (k : Nat) : ∀ n, a ≤ n → n < a + k → side n = b := by
      induction k with
      | zero => omega
      | succ k ih =>
        have : side (a + k) = b := by simpa using fun other => none ⟨k, ih, other⟩
        clear none; grind
    exact Nat.not_succ_le_self _ (h.le (all (most + 1)))

end Longest

/-- If both sides come in bounded runs, the lower runs can be listed. -/
theorem exists_listsRuns {side : Nat → Bool} {lowers uppers : Nat} (lower : Longest side false lowers)
    (upper : Longest side true uppers) : ∃ start length, ListsRuns (side · = false) start length := by
  obtain ⟨run, runs⟩ := Classical.axiomOfChoice lower.exists_next
  obtain ⟨gap, gaps⟩ := Classical.axiomOfChoice upper.exists_next
  let finish (i : Nat) : Nat := i.rec 0 fun _ a => a + gap a + run (a + gap a)
  have next (i : Nat) : finish (i + 1) = finish i + gap (finish i) + run (finish i + gap (finish i)) := rfl
  have zero : finish 0 = 0 := rfl
  have pos (a : Nat) : 0 < run (a + gap a) := Nat.pos_of_ne_zero fun empty => by
    simpa [empty, (gaps a).2] using (runs (a + gap a)).2
  have apart (i : Nat) : 0 < gap (finish (i + 1)) := Nat.pos_of_ne_zero fun empty => by
    have := (gaps (finish (i + 1))).2
    rw [empty, Nat.add_zero, next, (runs _).2] at this
    cases this
  refine ⟨fun i => finish i + gap (finish i), fun i => run (finish i + gap (finish i)),
    fun i => ⟨pos _, (runs _).1, fun n before => ?_, by simp [(runs _).2]⟩, fun i => ?_, fun n lt => ?_, fun i n low high => ?_⟩
  · have : finish i ≤ n := by cases i with | zero => omega | succ i => have := apart i; omega
    simp [(gaps (finish i)).1 n this (by omega)]
  · have := next i; have := pos (finish i); omega
  · simp [(gaps (finish 0)).1 n (by omega) lt]
  · simp [(gaps (finish (i + 1))).1 n low high]

end GreedyQueens.Sides
