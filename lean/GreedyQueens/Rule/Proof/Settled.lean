import GreedyQueens.Rule.Columns
import GreedyQueens.Rule.Proof.Moves
/-! What the tests establish about each column, and why it follows that the automaton obeys the rule. -/
namespace GreedyQueens

def Automaton.column (A : Automaton) (n : Nat) : Rule.Column := ⟨n, A.s n, A.state (A.stateOf n)⟩

def Automaton.upper (A : Automaton) (v n : Nat) : Bool := ((A.state (A.stateOf n)).claim v).upper

def Automaton.base (A : Automaton) (B : Nat) (upper : Bool) (n : Nat) : Int := (A.column n).base B upper

theorem Automaton.base_upper (A : Automaton) (B n : Nat) : A.base B true n = A.s n - (B + 2 : Int) := by
  simp [base, Rule.Column.base, column]

theorem Automaton.base_lower (A : Automaton) (B n : Nat) : A.base B false n = A.s n - n - (B + 2 : Int) := by
  simp [base, Rule.Column.base, column]

theorem Automaton.Shape.column_row {A : Automaton} (h : A.Shape) (v n : Nat) : (A.column n).row v = A.row v n := by
  have := h.parent n
  simp only [Rule.Column.row, column, row, t, width] at *
  cases ((A.state (A.stateOf n)).claim v).upper <;> simp; omega

namespace Rule

/-- What holds in column `n` of layer `v`. It speaks only of the column's two bands. -/
structure Settled (r : Rule) (A : Automaton) (B v n : Nat) : Prop where
  onBoard : 0 ≤ A.row v n
  side : A.upper v n ↔ n ≤ A.row v n
  fixed : ∀ h : n < r.first.length, A.row v n = r.first[n]
  safe : ∀ m, r.Has m → ¬ Taken (A.row v) m n (A.row v n)
  lowest : r.first.length ≤ n → ∀ upper y, 0 ≤ y → y < A.row v n →
    A.base B upper n ≤ y → y ≤ A.base B upper n + (2 * B + 2) →
    (∃ u < v, A.row u n = y) ∨ ∃ m, r.Has m ∧ Taken (A.row v) m n y
  rowEdge : ∀ y, 0 ≤ y → y = A.base B false n → Taken (A.row v) .row n y
  lowerEdge : ∀ y : Int, y < n → y = A.base B false n + (2 * B + 3) → Taken (A.row v) .diagonal n y
  upperEdge : ∀ y : Int, n ≤ y → y = A.base B true n → Taken (A.row v) .diagonal n y

variable {r : Rule} {A : Automaton} {B v : Nat} (h : A.Shape) (settled : ∀ n, Settled r A B v n)
include h settled

/-- The edges move by one line at most from column to column, so all the lines beyond them are taken. -/
theorem taken_beyond_edges (n : Nat) (y : Int) :
    (0 ≤ y → y ≤ A.base B false n → Taken (A.row v) .row n y) ∧
    (A.base B false n + (2 * B + 3) ≤ y ∧ y < n ∨ n ≤ y ∧ y ≤ A.base B true n → Taken (A.row v) .diagonal n y) := by
  induction n generalizing y with
  | zero => simp only [A.base_lower, A.base_upper, A.s_zero]; constructor <;> intros <;> omega
  | succ n ih =>
    have step := h.s_step n
    have row := (settled (n + 1)).rowEdge y
    have lower := (settled (n + 1)).lowerEdge y
    have upper := (settled (n + 1)).upperEdge y
    simp only [A.base_lower, A.base_upper] at *
    constructor
    · refine fun low high => Classical.byContradiction fun free => ?_
      have := mt (row low) free
      obtain ⟨x, _, hit⟩ := (ih y).1 low (by omega)
      exact free ⟨x, by omega, hit⟩
    · refine fun beyond => Classical.byContradiction fun free => ?_
      have := fun side => mt (lower side) free
      have := fun side => mt (upper side) free
      obtain ⟨x, _, hit⟩ := (ih (y - 1)).2 (by omega)
      exact free ⟨x, by omega, by simp only [Move.Hits] at *; omega⟩

theorem exists_row (y : Nat) : ∃ n, A.row v n = y := by
  have := h.s_s (A.s (y + B + 2))
  have := h.parent (y + B + 2)
  obtain ⟨x, _, hit⟩ := (taken_beyond_edges h settled (A.s (A.s (y + B + 2))) y).1 (by omega) (by rw [A.base_lower]; omega)
  exact ⟨x, hit⟩

theorem exists_diagonal (d : Int) : ∃ n, A.row v n - n = d := by
  obtain ⟨k, hk⟩ : ∃ k, d.natAbs + B + 2 = k := ⟨_, rfl⟩
  have := h.s_s (A.s k)
  have := h.s_s k
  have := h.parent k
  obtain ⟨x, _, hit⟩ := (taken_beyond_edges h settled (A.s (A.s k)) (A.s (A.s k) + d)).2
    (by rw [A.base_lower, A.base_upper]; omega)
  exact ⟨x, by simp only [Move.Hits] at hit; omega⟩

/-- A square below the piece lies in a band or beyond an edge, and so is held by a lower layer or attacked. -/
theorem blocked_below {n : Nat} {y : Int} (free : r.first.length ≤ n) (low : 0 ≤ y) (high : y < A.row v n)
    (bounded : A.row v n ≤ A.s n + B) : (∃ u < v, A.row u n = y) ∨ ∃ m, r.Has m ∧ Taken (A.row v) m n y := by
  have beyond := taken_beyond_edges h settled n y
  have := A.base_upper B n
  by_cases rows : y ≤ A.base B false n
  · exact .inr ⟨.row, trivial, beyond.1 low rows⟩
  by_cases lower : y ≤ A.base B false n + (2 * B + 2)
  · exact (settled n).lowest free false y low high (by omega) lower
  by_cases upper : A.base B true n ≤ y
  · exact (settled n).lowest free true y low high upper (by omega)
  · exact .inr ⟨.diagonal, trivial, beyond.2 (by omega)⟩

end Rule
end GreedyQueens
