import GreedyQueens.Ranges.Extent
import GreedyQueens.Rule.Statement

/-! From the constants that the checker finds for the greedy queens to `BestConstants` and `Theorem1`. -/
namespace GreedyQueens

/-- The two are the same number, however they are written. -/
def Surd.Same (x y : Surd) : Prop := 0 < x.c ∧ 0 < y.c ∧ x ≤ y ∧ y ≤ x
  deriving Decidable

theorem Surd.Same.val_eq {x y : Surd} (h : x.Same y) : x.val = y.val :=
  Std.le_antisymm ((Surd.le_iff h.1 h.2.1).1 h.2.2.1) ((Surd.le_iff h.2.1 h.1).1 h.2.2.2)

/-- These are the four constants of `BestConstants`. -/
def AreBest (c : Constants) : Prop :=
  c.upperLow.Same ⟨1981289645, -905499171, 57028870⟩ ∧ c.upperHigh.Same ⟨-121284225, 85675173, 57028870⟩ ∧
  c.lowerLow.Same ⟨-555104555, 174596629, 57028870⟩ ∧ c.lowerHigh.Same ⟨399410370, -127894904, 28514435⟩
  deriving Decidable

variable {q : Nat → Nat}

theorem Greedy.on_main_diagonal (greedy : Greedy q) (n : Nat) : q n = n ↔ n = 0 := by
  have : q 0 = 0 := Nat.eq_zero_of_not_pos fun h => (greedy 0).2 0 h nofun
  have := (greedy n).1 0
  unfold Attacks at this
  grind

/-- The checker counts the queen at the origin as upper. It is the only one on the main diagonal, and at neither end. -/
theorem bestConstants_of_spans {c : Constants} (diagonal : ∀ n, q n = n ↔ n = 0) (best : AreBest c)
    (above : Spans (fun n => n ≤ q n) (fun n => offUpper n (q n)) c.upperLow c.upperHigh)
    (below : Spans (fun n => q n < n) (fun n => offLower n (q n)) c.lowerLow c.lowerHigh) : BestConstants q := by
  obtain ⟨h₁, h₂, h₃, h₄⟩ := best
  have origin := (diagonal 0).2 rfl
  refine ⟨(above.congr ⟨h₁.1, h₂.1, h₁.2.1, h₂.2.1⟩ ⟨h₁.val_eq, h₂.val_eq⟩).without (m := 0) (fun n => ?_)
    (fun _ => Nat.two_pos) (by rw [origin]; decide), below.congr ⟨h₃.1, h₄.1, h₃.2.1, h₄.2.1⟩ ⟨h₃.val_eq, h₄.val_eq⟩⟩
  have := diagonal n
  omega

theorem Spans.strictly_within {P : Nat → Prop} {f : Nat → Surd} {low high a b : Surd} {n : Nat}
    (h : Spans P f low high) (hn : P n) (hf : 0 < (f n).c)
    (inside : (0 < a.c ∧ 0 < b.c ∧ 0 < low.c ∧ 0 < high.c) ∧ a < low ∧ high < b) : a < f n ∧ f n < b := by
  obtain ⟨⟨ha, hb, hl, hh⟩, inside⟩ := inside
  have above := (h low hl).1.1 ((Surd.le_iff hl hl).2 (Std.le_refl _)) n hn
  have below := (h high hh).2.1 ((Surd.le_iff hh hh).2 (Std.le_refl _)) n hn
  rw [Surd.le_iff ‹_› ‹_›] at above below
  rw [Surd.lt_iff ‹_› ‹_›, Surd.lt_iff ‹_› ‹_›] at inside ⊢
  grind

/-- The best constants lie strictly inside the bounds of Theorem 1. -/
theorem theorem1_of_bestConstants (h : BestConstants q) : Theorem1 q := fun _ =>
  ⟨fun upper => h.1.strictly_within upper Nat.two_pos (by decide),
    fun lower => h.2.strictly_within lower Nat.two_pos (by decide)⟩

end GreedyQueens
