import GreedyQueens.Rule.Proof.Moves
/-! A sweep's masks hold exactly the attacks of the pieces that it has met. -/
namespace GreedyQueens.Rule

/-- The cells show, above `base`, the pieces of the columns that are `shown`, which stand in the rows `c`. -/
structure View (cell : Nat → Cell) (base c : Nat → Int) (shown : Nat → Prop) : Prop where
  base_succ : ∀ n, base (n + 1) = base n + (cell n).step
  piece : ∀ n i, (cell n).piece.testBit i ↔ shown n ∧ c n = base n + i
  above : ∀ n, shown n → base n ≤ c n
  /-- So a diagonal that has sunk below the base never comes back. -/
  steady : (∀ n, (cell n).step ≤ 1) ∨ ∀ n, 1 ≤ (cell n).step

/-- The front of column `a + k`, in a sweep that begins at column `a` with these rows and antidiagonals. -/
def frontAt (cell : Nat → Cell) (rows antidiagonals a k : Nat) : Front :=
  (List.range' a k).foldl (·.advance <| cell ·) ⟨rows, 0, antidiagonals, []⟩

theorem frontAt_succ {cell : Nat → Cell} {rows antidiagonals a k : Nat} :
    frontAt cell rows antidiagonals a (k + 1) = (frontAt cell rows antidiagonals a k).advance (cell (a + k)) := by
  simp [frontAt, List.range'_1_concat]

theorem sweep_map {α β : Type} {r : Rule} {cell : β → Cell} {g : α → β} {f : Front} {l : List α} :
    sweep r cell f (l.map g) = sweep r (fun x => cell (g x)) f l := by
  induction l generalizing f <;> simp [sweep, *]

theorem admits_of_sweep {r : Rule} {cell : Nat → Cell} {rows antidiagonals a skip count k : Nat}
    (h : sweep r cell (frontAt cell rows antidiagonals a skip) (List.range' (a + skip) count))
    (low : skip ≤ k) (high : k < skip + count) : (frontAt cell rows antidiagonals a k).admits r (cell (a + k)) := by
  induction count generalizing skip with
  | zero => omega
  | succ count ih =>
    rw [List.range'_succ, sweep, Bool.and_eq_true, ← frontAt_succ] at h
    rcases Nat.eq_or_lt_of_le low with rfl | lt
    · exact h.1
    · exact ih h.2 lt (by omega)

namespace View

variable {cell : Nat → Cell} {base c : Nat → Int} {shown : Nat → Prop} (view : View cell base c shown)
  {rows antidiagonals a : Nat}
include view

theorem testBit_rows {given : Nat → Prop} (start : ∀ i, rows.testBit i ↔ ∃ x, given x ∧ c x = base a + i)
    (k i : Nat) : (frontAt cell rows antidiagonals a k).rows.testBit i ↔
      ∃ x, (a ≤ x ∧ x < a + k ∧ shown x ∨ given x) ∧ c x = base (a + k) + i := by
  induction k generalizing i with
  | zero => simp only [frontAt, List.range'_zero, List.foldl_nil, start]; exact exists_congr (by grind)
  | succ k ih =>
    simp only [frontAt_succ, Front.advance, Nat.testBit_shiftRight, Nat.testBit_or, Bool.or_eq_true, ih,
      view.piece, ← Nat.add_assoc, view.base_succ]
    clear ih start; grind

theorem testBit_antidiagonals {given : Nat → Prop}
    (start : ∀ i, antidiagonals.testBit i ↔ ∃ x, given x ∧ x + c x = a + (base a + i))
    (k i : Nat) : (frontAt cell rows antidiagonals a k).antidiagonals.testBit i ↔
      ∃ x, (a ≤ x ∧ x < a + k ∧ shown x ∨ given x) ∧ x + c x = (a + k : Nat) + (base (a + k) + i) := by
  induction k generalizing i with
  | zero => simp only [frontAt, List.range'_zero, List.foldl_nil, start]; exact exists_congr (by grind)
  | succ k ih =>
    simp only [frontAt_succ, Front.advance, Nat.testBit_shiftRight, Nat.testBit_or, Bool.or_eq_true, ih,
      view.piece, ← Nat.add_assoc, view.base_succ]
    clear ih start; grind

/-- Where the base does not rise, no earlier piece's diagonal lies below it. -/
theorem diagonal_above {x n : Nat} (flat : (cell n).step = 0) (le : x ≤ n) (hx : shown x) : base n + x ≤ c x + n := by
  have slow := view.steady.resolve_right fun fast => by have := fast n; omega
  clear flat
  induction le with
  | refl => have := view.above x hx; omega
  | @step n _ ih => have := slow n; rw [view.base_succ]; omega

theorem testBit_diagonals (k i : Nat) : (frontAt cell rows antidiagonals a k).diagonals.testBit i ↔
    ∃ x, (a ≤ x ∧ x < a + k ∧ shown x) ∧ x + (base (a + k) + i) = (a + k : Nat) + c x := by
  induction k generalizing i with
  | zero => simp [frontAt]; omega
  | succ k ih =>
    have double (m : Nat) : 2 * m = m <<< 1 := by rw [Nat.shiftLeft_eq]; omega
    simp only [frontAt_succ, Front.advance, double, Nat.testBit_shiftRight, Nat.testBit_shiftLeft, Nat.testBit_or,
      Bool.and_eq_true, decide_eq_true_eq, Bool.or_eq_true, ih, view.piece, ← Nat.add_assoc, view.base_succ]
    clear ih double
    constructor
    · rintro ⟨_, ⟨x, hx, _⟩ | ⟨hx, _⟩⟩
      · exact ⟨x, by grind, by omega⟩
      · exact ⟨a + k, by grind, by omega⟩
    · rintro ⟨x, ⟨_, _, hx⟩, _⟩
      have := fun flat => view.diagonal_above (x := x) (n := a + k) flat (by omega) hx
      refine ⟨by omega, ?_⟩
      by_cases last : x = a + k
      · subst last; exact .inr ⟨hx, by omega⟩
      · exact .inl ⟨x, ⟨by omega, by omega, hx⟩, by omega⟩

theorem testBit_leapMask (up down back k i : Nat) :
    (leapMask up down back (frontAt cell rows antidiagonals a k).before).testBit i ↔
      ∃ x, (a ≤ x ∧ x < a + k ∧ shown x) ∧ a + k = x + back ∧ base (a + k) + i + down = c x + up := by
  induction k generalizing down back with
  | zero => simp [frontAt, leapMask]; omega
  | succ k ih =>
    simp only [frontAt_succ, Front.advance, ← Nat.add_assoc, view.base_succ]
    match back with
    | 0 => simp [leapMask]; omega
    | 1 =>
      simp only [leapMask, Nat.testBit_shiftRight, Nat.testBit_shiftLeft, Bool.and_eq_true, decide_eq_true_eq, view.piece]
      have := view.above (a + k)
      clear ih
      exact ⟨fun _ => ⟨a + k, by grind⟩, by grind⟩
    | back + 2 => rw [leapMask, ih]; clear ih; exact exists_congr (by grind)

/-- A bit of the front is set exactly when a piece that the sweep has met, or was given, attacks that square. -/
theorem testBit_mask {inRows inAntidiagonals : Nat → Prop}
    (hRows : ∀ i, rows.testBit i ↔ ∃ x, inRows x ∧ c x = base a + i)
    (hAntidiagonals : ∀ i, antidiagonals.testBit i ↔ ∃ x, inAntidiagonals x ∧ x + c x = a + (base a + i))
    (k : Nat) (m : Move) (i : Nat) : ((frontAt cell rows antidiagonals a k).mask m).testBit i ↔
      ∃ x, (a ≤ x ∧ x < a + k ∧ shown x ∨ m = .row ∧ inRows x ∨ m = .antidiagonal ∧ inAntidiagonals x) ∧
        m.Hits x (c x) (a + k) (base (a + k) + i) := by
  cases m with
  | row => simp [Front.mask, Move.Hits, view.testBit_rows hRows]
  | diagonal => simp [Front.mask, Move.Hits, view.testBit_diagonals]
  | antidiagonal => simp [Front.mask, Move.Hits, view.testBit_antidiagonals hAntidiagonals]
  | leap l =>
    simp only [Front.mask, Front.leap, Move.Hits, view.testBit_leapMask, reduceCtorEq, false_and, or_false]
    exact exists_congr fun x => and_congr_right fun _ => by omega

end View
end GreedyQueens.Rule
