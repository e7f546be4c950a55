import GreedyQueens.Ranges.Sides

/-! If `Ranges.check` passes, it gives the infima and suprema of what the automaton claims. -/
namespace GreedyQueens

theorem Surd.zero_val : Surd.val ⟨0, 0, 1⟩ = 0 := by ext <;> decide +kernel

theorem Surd.child_pos {x : Surd} (hx : 0 < x.c) (t : Nat) : 0 < (x.child t).c := Nat.mul_pos Nat.two_pos hx

theorem Surd.child_val {x : Surd} (hx : 0 < x.c) (t : Nat) : (x.child t).val = Ranges.descend x.val t := by
  have : (x.c : Rat) ≠ 0 := by simp; omega
  ext <;> simp [val, child, Ranges.descend, Rat.intCast_natCast] <;> grind

theorem Surd.addInt_val {x : Surd} (hx : 0 < x.c) (k : Int) : (x.addInt k).val = x.val + k := by
  have : (x.c : Rat) ≠ 0 := by simp; omega
  ext <;> simp [val, addInt, Rat.intCast_natCast] <;> grind

namespace Ranges
variable {A : Automaton} {low high : Nat → Surd}

theorem mem_edges {e : Edge} :
    e ∈ edges A ↔ e.parent < A.size ∧ (A.state e.parent).children[e.digit]? = some e.child := by
  cases e; simp [edges, List.mem_zipIdx_iff_getElem?]; grind

theorem testBit_childrenWhere {test : Edge → Bool} {edges : List Edge} {v : Nat}
    (h : (childrenWhere test edges).testBit v) : ∃ e ∈ edges, e.child = v ∧ test e := by
  induction edges with
  | nil => simp [childrenWhere] at h
  | cons e rest ih =>
    rw [childrenWhere, List.foldr_cons, ← childrenWhere] at h
    cases passes : test e <;>
      simp only [passes, cond_false, cond_true, Nat.testBit_or, Nat.one_shiftLeft, Nat.testBit_two_pow] at h <;> grind

theorem denominators_pos (h : checkRanges A low high = .ok ()) {v : Nat} (hv : v < A.size) :
    0 < (low v).c ∧ 0 < (high v).c := by
  simp only [checkRanges, bind_eq_ok, exists_unit, ensure_eq_ok, checkBelow_eq_ok] at h
  obtain ⟨-, -, each, -⟩ := h
  exact (each v hv).1

theorem equations_of_check (shape : A.Shape) (h : checkRanges A low high = .ok ()) :
    Equations A (fun v => (low v).val) (fun v => (high v).val) := by
  have pos := @denominators_pos _ _ _ h
  simp only [checkRanges, bind_eq_ok, exists_unit, ensure_eq_ok, checkBelow_eq_ok, checkEach_eq_ok] at h
  obtain ⟨lowZero, highZero, met, bounds⟩ := h
  refine ⟨?_, fun u hu t v edge => ?_, fun v hv => ?_, fun v hv => ?_⟩
  · have := pos shape.size_pos
    exact Surd.zero_val ▸ ⟨(Surd.le_iff this.1 Nat.one_pos).1 lowZero, (Surd.le_iff Nat.one_pos this.2).1 highZero⟩
  · have hv := (shape.child u hu t v edge).1
    have := bounds ⟨u, t, v⟩ (mem_edges.2 ⟨hu, edge⟩)
    rwa [Surd.le_iff (pos hv).1 (Surd.child_pos (pos hu).2 t), Surd.le_iff (Surd.child_pos (pos hu).1 t) (pos hv).2,
      Surd.child_val (pos hu).1, Surd.child_val (pos hu).2] at this
  · obtain ⟨-, lowMet, -⟩ := met v hv
    obtain ⟨e, he, rfl, test⟩ := testBit_childrenWhere lowMet
    obtain ⟨hu, edge⟩ := mem_edges.1 he
    rw [decide_eq_true_eq, Surd.le_iff (Surd.child_pos (pos hu).2 _) (pos hv).1, Surd.child_val (pos hu).2] at test
    exact ⟨_, hu, _, edge, test⟩
  · obtain ⟨-, -, highMet⟩ := met v hv
    obtain ⟨e, he, rfl, test⟩ := testBit_childrenWhere highMet
    obtain ⟨hu, edge⟩ := mem_edges.1 he
    rw [decide_eq_true_eq, Surd.le_iff (pos hv).2 (Surd.child_pos (pos hu).1 _), Surd.child_val (pos hu).1] at test
    exact ⟨_, hu, _, edge, test⟩

theorem widen_spec {lows highs : Nat → Surd} {states : List Nat} {least greatest : Surd} {ends : Surd × Surd}
    (h : widen lows highs least greatest states = ends) (hl : 0 < least.c) (hg : 0 < greatest.c)
    (pos : ∀ v ∈ states, 0 < (lows v).c ∧ 0 < (highs v).c) :
    0 < ends.1.c ∧ 0 < ends.2.c ∧ ∀ x : Golden,
      (x ≤ ends.1.val ↔ x ≤ least.val ∧ ∀ v ∈ states, x ≤ (lows v).val) ∧
      (ends.2.val ≤ x ↔ greatest.val ≤ x ∧ ∀ v ∈ states, (highs v).val ≤ x) := by
  induction states generalizing least greatest with
  | nil => subst h; simp [widen, hl, hg]
  | cons v rest ih =>
    obtain ⟨⟨hlv, hhv⟩, pos⟩ := List.forall_mem_cons.1 pos
    simp only [widen, Surd.lt_iff hlv hl, Surd.lt_iff hg hhv] at h
    split at h <;> split at h <;>
    · obtain ⟨h₁, h₂, ends⟩ := ih h ‹_› ‹_› pos
      refine ⟨h₁, h₂, fun x => ?_⟩
      simp only [ends x, List.forall_mem_cons, ← and_assoc]
      constructor <;> refine and_congr_left fun _ => ?_ <;> clear ih ends <;> grind

theorem isHull_of_hull (checked : checkRanges A low high = .ok ()) {layer : Nat} {upper : Bool} {ends : Surd × Surd}
    (h : hull A low high layer upper = .ok ends) :
    IsHull A layer upper (fun v => (low v).val) (fun v => (high v).val) ends.1 ends.2 := by
  simp only [hull] at h
  split at h
  · simp at h
  next v rest listed =>
  have mem (u : Nat) : u < A.size ∧ ((A.state u).claim layer).upper = upper ↔ u ∈ v :: rest := by simp [← listed]
  have pos (u : Nat) (hu : u ∈ v :: rest) := denominators_pos checked ((mem u).2 hu).1
  obtain ⟨first, others⟩ := List.forall_mem_cons.1 pos
  obtain ⟨h₁, h₂, widened⟩ := widen_spec (pure_eq_ok.1 h) first.1 first.2 others
  refine ⟨h₁, h₂, fun x => ?_, fun x => ?_⟩ <;>
    simp +contextual only [widened x, mem, List.forall_mem_cons, Surd.addInt_val, first, others]

private theorem getElem?_of_mapM {α β : Type} {f : α → Except Failure β} {xs : List α} {ys : List β} {i : Nat} {x : α}
    (h : xs.mapM f = .ok ys) (hx : xs[i]? = some x) : ∃ y, ys[i]? = some y ∧ f x = .ok y := by
  induction xs generalizing ys i with
  | nil => simp at hx
  | cons first rest ih =>
    simp only [List.mapM_cons, bind_eq_ok, pure_eq_ok] at h
    obtain ⟨y, hy, others, h, rfl⟩ := h
    cases i with
    | zero => exact ⟨y, rfl, Option.some.inj hx ▸ hy⟩
    | succ i => exact ih (i := i) h hx

private theorem length_of_mapM {α β : Type} {f : α → Except Failure β} {xs : List α} {ys : List β}
    (h : xs.mapM f = .ok ys) : ys.length = xs.length := by
  induction xs generalizing ys with
  | nil => simp [← pure_eq_ok.1 h]
  | cons first rest ih =>
    simp only [List.mapM_cons, bind_eq_ok, pure_eq_ok] at h
    obtain ⟨_, -, _, h, rfl⟩ := h
    simp [ih h]

/-- There are constants for each layer, and no others. -/
theorem length_of_check {layers : Nat} {ks : List Constants} (h : check A layers low high = .ok ks) :
    ks.length = layers := by
  simp only [check, bind_eq_ok, exists_unit] at h
  simpa using length_of_mapM h.2

/-- The constants of each layer are the infima and suprema of the rows that the automaton gives for it. -/
theorem check_sound (shape : A.Shape) {layers v : Nat} {ks : List Constants} (h : check A layers low high = .ok ks)
    (hv : v < layers) (q : Nat → Nat) (row : ∀ n, (q n : Int) = A.row v n)
    (side : ∀ n, ((A.state (A.stateOf n)).claim v).upper ↔ n ≤ q n) :
    ∃ k, ks[v]? = some k ∧ k.Proper ∧
      Spans (fun n => n ≤ q n) (fun n => offUpper n (q n)) k.upperLow k.upperHigh ∧
      Spans (fun n => q n < n) (fun n => offLower n (q n)) k.lowerLow k.lowerHigh := by
  simp only [check, bind_eq_ok, exists_unit] at h
  obtain ⟨k, found, computed⟩ := getElem?_of_mapM h.2 (List.getElem?_range hv)
  simp only [constants, bind_eq_ok, pure_eq_ok] at computed
  obtain ⟨_, above, _, below, rfl⟩ := computed
  have above := isHull_of_hull h.1 above
  have below := isHull_of_hull h.1 below
  exact ⟨_, found, ⟨above.least_pos, above.greatest_pos, below.least_pos, below.greatest_pos⟩,
    (equations_of_check shape h.1).spans shape above below row side⟩

end Ranges
end GreedyQueens
