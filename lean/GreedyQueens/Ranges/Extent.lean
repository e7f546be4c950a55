import GreedyQueens.Arithmetic.Surd

/-! Infima and suprema in `Golden`, and how they give the statement's `Spans`. -/
namespace GreedyQueens

/-- `low` and `high` are the infimum and the supremum of `f` where `P` holds. -/
def Extent (P : Nat → Prop) (f : Nat → Golden) (low high : Golden) : Prop :=
  ∀ x, (x ≤ low ↔ ∀ n, P n → x ≤ f n) ∧ (high ≤ x ↔ ∀ n, P n → f n ≤ x)

variable {P Q : Nat → Prop}

theorem Extent.spans {f : Nat → Surd} {low high : Surd} (h : Extent P (fun n => (f n).val) low.val high.val)
    (hf : ∀ n, 0 < (f n).c) (hl : 0 < low.c) (hh : 0 < high.c) : Spans P f low high := by
  intro x hx
  simp only [Surd.le_iff hx hl, Surd.le_iff hh hx, fun n => Surd.le_iff hx (hf n), fun n => Surd.le_iff (hf n) hx]
  exact h x.val

/-- Adding a constant to the values adds it to both ends. -/
theorem Extent.shift {f g : Nat → Golden} {low high k : Golden} (h : Extent P f low high)
    (hg : ∀ n, P n → g n = f n + k) : Extent P g (low + k) (high + k) := by
  intro x
  have := h (x - k)
  rw [show x ≤ low + k ↔ x - k ≤ low by grind, show high + k ≤ x ↔ high ≤ x - k by grind, this.1, this.2]
  constructor <;> refine forall_congr' fun n => imp_congr_right fun hn => ?_ <;> have := hg n hn <;> grind

/-- Two ways to write the same ends. -/
theorem Spans.congr {f : Nat → Surd} {low high low' high' : Surd} (h : Spans P f low high)
    (positive : 0 < low.c ∧ 0 < high.c ∧ 0 < low'.c ∧ 0 < high'.c)
    (same : low.val = low'.val ∧ high.val = high'.val) : Spans P f low' high' := by
  intro x hx
  obtain ⟨h₁, h₂, h₃, h₄⟩ := positive
  rw [Surd.le_iff hx h₃, Surd.le_iff h₄ hx, ← same.1, ← same.2, ← Surd.le_iff hx h₁, ← Surd.le_iff h₂ hx]
  exact h x hx

/-- A column whose value lies strictly between the ends can be left out. -/
theorem Spans.without {f : Nat → Surd} {low high : Surd} {m : Nat} (h : Spans P f low high)
    (hP : ∀ n, P n ↔ Q n ∨ n = m) (hf : ∀ n, 0 < (f n).c) (inside : low < f m ∧ f m < high) :
    Spans Q f low high := by
  intro x hx
  have atX := h x hx
  have atM := h (f m) (hf m)
  have : ¬ f m ≤ low ∧ ¬ high ≤ f m := inside
  simp only [fun n => Surd.le_iff hx (hf n), fun n => Surd.le_iff (hf n) hx, fun n k => Surd.le_iff (hf n) (hf k)]
    at atX atM ⊢
  rw [atX.1, atX.2]
  rw [atM.1, atM.2] at this
  simp only [Classical.not_forall] at this
  obtain ⟨⟨i, hi, below⟩, j, hj, above⟩ := this
  refine ⟨⟨fun all n hn => all n ((hP n).2 (.inl hn)), fun all n hn => ?_⟩,
    ⟨fun all n hn => all n ((hP n).2 (.inl hn)), fun all n hn => ?_⟩⟩
  · have := all i; have := all n; have := hP i; have := hP n; grind
  · have := all j; have := all n; have := hP j; have := hP n; grind

end GreedyQueens
