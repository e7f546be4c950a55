import GreedyQueens.Ranges.Extent
import GreedyQueens.Rule.Statement

/-! From the constants that the checker finds for the greedy queens to `BestConstants` and `Theorem1`. -/
namespace GreedyQueens

/-- The two are the same number, however they are written. -/
structure Surd.Same (x y : Surd) : Prop where
  left_pos : 0 < x.c
  right_pos : 0 < y.c
  le : x ≤ y
  ge : y ≤ x

instance {x y : Surd} : Decidable (x.Same y) :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _) ⟨fun ⟨left_pos, right_pos, le, ge⟩ => { left_pos, right_pos, le, ge },
    fun h => ⟨h.left_pos, h.right_pos, h.le, h.ge⟩⟩

theorem Surd.Same.val_eq {x y : Surd} (h : x.Same y) : x.val = y.val :=
  Std.le_antisymm ((Surd.le_iff h.left_pos h.right_pos).1 h.le) ((Surd.le_iff h.right_pos h.left_pos).1 h.ge)

theorem Spans.same {P : Nat → Prop} {f : Nat → Surd} {low high low' high' : Surd} (h : Spans P f low high)
    (lows : low.Same low') (highs : high.Same high') : Spans P f low' high' :=
  h.congr ⟨lows.left_pos, highs.left_pos, lows.right_pos, highs.right_pos⟩ ⟨lows.val_eq, highs.val_eq⟩

structure Constants.Same (c k : Constants) : Prop where
  upperLow : c.upperLow.Same k.upperLow
  upperHigh : c.upperHigh.Same k.upperHigh
  lowerLow : c.lowerLow.Same k.lowerLow
  lowerHigh : c.lowerHigh.Same k.lowerHigh

instance {c k : Constants} : Decidable (c.Same k) :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _) ⟨fun ⟨upperLow, upperHigh, lowerLow, lowerHigh⟩ => { upperLow, upperHigh, lowerLow, lowerHigh },
    fun h => ⟨h.upperLow, h.upperHigh, h.lowerLow, h.lowerHigh⟩⟩

/-- These are the four constants of `BestConstants`. -/
def AreBest (c : Constants) : Prop := c.Same
  ⟨⟨1981289645, -905499171, 57028870⟩, ⟨-121284225, 85675173, 57028870⟩,
    ⟨-555104555, 174596629, 57028870⟩, ⟨399410370, -127894904, 28514435⟩⟩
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
  have origin := (diagonal 0).2 rfl
  refine ⟨(above.same best.upperLow best.upperHigh).without (m := 0) (fun n => ?_)
    (fun _ => Nat.two_pos) (by rw [origin]; decide), below.same best.lowerLow best.lowerHigh⟩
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
