import GreedyQueens.Ranges.Check
import GreedyQueens.Ranges.Exact

/-! From the exact range of each state to the infimum and supremum of each side. -/
namespace GreedyQueens.Ranges

variable {A : Automaton} {low high : Nat → Golden}

/-- `least` and `greatest` are the ends of all the shifted ranges of one side's states. -/
structure IsHull (A : Automaton) (layer : Nat) (upper : Bool) (low high : Nat → Golden) (least greatest : Surd) : Prop where
  least_pos : 0 < least.c
  greatest_pos : 0 < greatest.c
  le_least : ∀ x : Golden,
    x ≤ least.val ↔ ∀ v, v < A.size ∧ ((A.state v).claim layer).upper = upper → x ≤ low v + shift A layer v
  greatest_le : ∀ x : Golden,
    greatest.val ≤ x ↔ ∀ v, v < A.size ∧ ((A.state v).claim layer).upper = upper → high v + shift A layer v ≤ x

/-- `found` holds the infima and suprema of the rows that the automaton gives for a layer. -/
def AreConstants (A : Automaton) (layer : Nat) (found : Option Constants) : Prop := ∀ q : Nat → Nat,
  (∀ n, (q n : Int) = A.row layer n) → (∀ n, ((A.state (A.stateOf n)).claim layer).upper ↔ n ≤ q n) →
  ∃ k, found = some k ∧ k.Proper ∧
    Spans (fun n => n ≤ q n) (fun n => offUpper n (q n)) k.upperLow k.upperHigh ∧
    Spans (fun n => q n < n) (fun n => offLower n (q n)) k.lowerLow k.lowerHigh

theorem IsHull.spans {layer : Nat} {upper : Bool} {least greatest : Surd} {P : Nat → Prop} {off : Nat → Surd}
    (hull : IsHull A layer upper low high least greatest) (solved : Equations A low high) (shape : A.Shape)
    (hP : ∀ n, P n ↔ ((A.state (A.stateOf n)).claim layer).upper = upper) (pos : ∀ n, 0 < (off n).c)
    (value : ∀ n, P n → (off n).val = drift A n + shift A layer (A.stateOf n)) : Spans P off least greatest := by
  refine Extent.spans (fun x => ?_) pos hull.least_pos hull.greatest_pos
  have each (v : Nat) (hv : v < A.size ∧ ((A.state v).claim layer).upper = upper) :=
    (solved.extent shape hv.1).shift (g := fun n => (off n).val) (k := shift A layer v)
      (fun n hn => hn ▸ value n ((hP n).2 (hn ▸ hv.2))) x
  have listed (n : Nat) (hn : P n) := And.intro (shape.stateOf_lt n) ((hP n).1 hn)
  rw [hull.le_least, hull.greatest_le]
  exact ⟨⟨fun all n hn => (each _ (listed n hn)).left.mp (all _ (listed n hn)) n rfl,
      fun all v hv => (each v hv).left.mpr fun n hn => all n ((hP n).2 (hn ▸ hv.2))⟩,
    ⟨fun all n hn => (each _ (listed n hn)).right.mp (all _ (listed n hn)) n rfl,
      fun all v hv => (each v hv).right.mpr fun n hn => all n ((hP n).2 (hn ▸ hv.2))⟩⟩

/-- The hulls of the two sides are the infima and suprema of the rows that the automaton gives for a layer. -/
theorem Equations.spans (solved : Equations A low high) (shape : A.Shape) {layer : Nat} {k : Constants}
    (above : IsHull A layer true low high k.upperLow k.upperHigh)
    (below : IsHull A layer false low high k.lowerLow k.lowerHigh) {q : Nat → Nat}
    (row : ∀ n, (q n : Int) = A.row layer n) (side : ∀ n, ((A.state (A.stateOf n)).claim layer).upper ↔ n ≤ q n) :
    Spans (fun n => n ≤ q n) (fun n => offUpper n (q n)) k.upperLow k.upperHigh ∧
    Spans (fun n => q n < n) (fun n => offLower n (q n)) k.lowerLow k.lowerHigh := by
  refine ⟨above.spans solved shape (fun n => (side n).symm) (fun _ => Nat.two_pos) fun n hn => ?_,
    below.spans solved shape (fun n => by have := side n; grind) (fun _ => Nat.two_pos) fun n hn => ?_⟩
  · have : (q n : Int) = A.s n + shift A layer (A.stateOf n) := by
      simp only [row, Automaton.row, shift, (side n).2 hn, if_true]
    have := congrArg (Int.cast (R := Golden)) this
    simp only [Golden.intCast_add, Golden.intCast_natCast] at this
    rw [offUpper_val, drift]; grind
  · have : (q n : Int) + n = A.s n + shift A layer (A.stateOf n) := by
      have := shape.parent n
      have := shape.width_add_t n
      simp only [row, Automaton.row, shift, Automaton.width, if_neg (mt (side n).1 (Nat.not_le.2 hn))] at *
      omega
    have := congrArg (Int.cast (R := Golden)) this
    simp only [Golden.intCast_add, Golden.intCast_natCast] at this
    rw [offLower_val, drift]; grind

end GreedyQueens.Ranges
