import GreedyQueens.Ranges.Check
import GreedyQueens.Ranges.Exact

/-! If `Ranges.check` passes, then `Ranges.constants` gives the infima and suprema of what the automaton claims. -/
namespace GreedyQueens

theorem Surd.child_pos {x : Surd} (hx : 0 < x.c) (t : Nat) : 0 < (x.child t).c := Nat.mul_pos Nat.two_pos hx

theorem Surd.child_val {x : Surd} (hx : 0 < x.c) (t : Nat) : (x.child t).val = Ranges.descend x.val t := by
  have : (x.c : Rat) ≠ 0 := by simp; omega
  ext <;> simp [val, child, Ranges.descend, Rat.intCast_natCast] <;> grind

theorem Surd.addInt_val {x : Surd} (hx : 0 < x.c) (k : Int) : (x.addInt k).val = x.val + k := by
  have : (x.c : Rat) ≠ 0 := by simp; omega
  ext <;> simp [val, addInt, Rat.intCast_natCast] <;> grind

namespace Ranges
variable {size : Nat} {children : Nat → List Nat} {s state : Nat → Nat} {low high : Nat → Surd}

theorem mem_edges {e : Edge} :
    e ∈ edges size children ↔ e.parent < size ∧ (children e.parent)[e.digit]? = some e.child := by
  cases e; simp [edges, List.mem_zipIdx_iff_getElem?]; grind

theorem testBit_childrenWhere {test : Edge → Bool} {edges : List Edge} {v : Nat}
    (h : (childrenWhere test edges).testBit v) : ∃ e ∈ edges, e.child = v ∧ test e := by
  induction edges with
  | nil => simp [childrenWhere] at h
  | cons e rest ih =>
    rw [childrenWhere, List.foldr_cons, ← childrenWhere] at h
    cases passes : test e <;>
      simp only [passes, cond_false, cond_true, Nat.testBit_or, Nat.one_shiftLeft, Nat.testBit_two_pow] at h <;> grind

theorem denominators_pos (h : check size children low high = .ok ()) {v : Nat} (hv : v < size) :
    0 < (low v).c ∧ 0 < (high v).c := by
  simp only [check, bind_eq_ok, exists_unit, ensure_eq_ok, checkBelow_eq_ok] at h
  exact (h.2.2.1 v hv).1

theorem solves_of_check (tree : Unfolds size children s state) (h : check size children low high = .ok ()) :
    Solves size children (fun v => (low v).val) (fun v => (high v).val) := by
  have pos := @denominators_pos _ _ _ _ h
  simp only [check, bind_eq_ok, exists_unit, ensure_eq_ok, checkBelow_eq_ok, checkEach_eq_ok] at h
  obtain ⟨lowZero, highZero, met, bounds⟩ := h
  refine ⟨?_, fun u hu t v edge => ?_, fun v hv => ?_, fun v hv => ?_⟩
  · have zero : Surd.val ⟨0, 0, 1⟩ = 0 := by ext <;> decide +kernel
    have := pos (tree.state_zero ▸ tree.state_lt 0)
    exact zero ▸ ⟨(Surd.le_iff this.1 Nat.one_pos).1 lowZero, (Surd.le_iff Nat.one_pos this.2).1 highZero⟩
  · obtain ⟨n, rfl⟩ := tree.occurs u hu
    have hv := tree.state_child n t v edge ▸ tree.state_lt (s n + t)
    have := bounds ⟨state n, t, v⟩ (mem_edges.2 ⟨hu, edge⟩)
    rwa [Surd.le_iff (pos hv).1 (Surd.child_pos (pos hu).2 t), Surd.le_iff (Surd.child_pos (pos hu).1 t) (pos hv).2,
      Surd.child_val (pos hu).1, Surd.child_val (pos hu).2] at this
  · obtain ⟨e, he, rfl, test⟩ := testBit_childrenWhere (met v hv).2.1
    obtain ⟨hu, edge⟩ := mem_edges.1 he
    rw [decide_eq_true_eq, Surd.le_iff (Surd.child_pos (pos hu).2 _) (pos hv).1, Surd.child_val (pos hu).2] at test
    exact ⟨_, hu, _, edge, test⟩
  · obtain ⟨e, he, rfl, test⟩ := testBit_childrenWhere (met v hv).2.2
    obtain ⟨hu, edge⟩ := mem_edges.1 he
    rw [decide_eq_true_eq, Surd.le_iff (pos hv).2 (Surd.child_pos (pos hu).1 _), Surd.child_val (pos hu).1] at test
    exact ⟨_, hu, _, edge, test⟩

theorem widen_spec {lows highs : Nat → Surd} {states : List Nat} {least greatest : Surd} {ends : Surd × Surd}
    (h : hull.widen lows highs least greatest states = ends) (hl : 0 < least.c) (hg : 0 < greatest.c)
    (pos : ∀ v ∈ states, 0 < (lows v).c ∧ 0 < (highs v).c) :
    0 < ends.1.c ∧ 0 < ends.2.c ∧ ∀ x : Golden,
      (x ≤ ends.1.val ↔ x ≤ least.val ∧ ∀ v ∈ states, x ≤ (lows v).val) ∧
      (ends.2.val ≤ x ↔ greatest.val ≤ x ∧ ∀ v ∈ states, (highs v).val ≤ x) := by
  induction states generalizing least greatest with
  | nil => subst h; simp [hull.widen, hl, hg]
  | cons v rest ih =>
    obtain ⟨⟨hlv, hhv⟩, pos⟩ := List.forall_mem_cons.1 pos
    simp only [hull.widen, Surd.lt_iff hlv hl, Surd.lt_iff hg hhv] at h
    split at h <;> split at h <;>
    · obtain ⟨h₁, h₂, ends⟩ := ih h ‹_› ‹_› pos
      refine ⟨h₁, h₂, fun x => ?_⟩
      simp only [ends x, List.forall_mem_cons, ← and_assoc]
      constructor <;> refine and_congr_left fun _ => ?_ <;> clear ih ends <;> grind

/-- The hull of the shifted ranges of one side's states spans the values in that side's columns. -/
theorem spans_of_hull (tree : Unfolds size children s state) (checked : check size children low high = .ok ())
    {side : Nat → Bool} {shift : Nat → Int} {ends : Surd × Surd} {P : Nat → Prop} {off : Nat → Surd}
    (h : hull (fun v => (low v).addInt (shift v)) (fun v => (high v).addInt (shift v))
      ((List.range size).filter side) = .ok ends)
    (hP : ∀ n, P n ↔ side (state n)) (pos : ∀ n, 0 < (off n).c)
    (value : ∀ n, side (state n) → (off n).val = drift s n + shift (state n)) :
    0 < ends.1.c ∧ 0 < ends.2.c ∧ Spans P off ends.1 ends.2 := by
  generalize hs : (List.range size).filter side = states at h
  have mem (v : Nat) : v ∈ states ↔ v < size ∧ side v := by simp [← hs]
  have denominators (v : Nat) (hv : v ∈ states) := denominators_pos checked ((mem v).1 hv).1
  obtain _ | ⟨v, rest⟩ := states
  · simp [hull] at h
  obtain ⟨first, others⟩ := List.forall_mem_cons.1 denominators
  obtain ⟨h₁, h₂, hull⟩ := widen_spec (pure_eq_ok.1 h) first.1 first.2 others
  refine ⟨h₁, h₂, Extent.spans (fun x => ?_) pos h₁ h₂⟩
  have each (u : Nat) (hu : u ∈ v :: rest) : Extent (state · = u) (fun n => (off n).val)
      ((low u).addInt (shift u)).val ((high u).addInt (shift u)).val := by
    rw [Surd.addInt_val (denominators u hu).1, Surd.addInt_val (denominators u hu).2]
    exact ((solves_of_check tree checked).extent tree ((mem u).1 hu).1).shift
      fun n hn => hn ▸ value n (hn ▸ ((mem u).1 hu).2)
  have listed (n : Nat) : P n ↔ state n ∈ v :: rest := by simp only [mem, hP, tree.state_lt, true_and]
  rw [(hull x).1, (hull x).2, ← List.forall_mem_cons (p := fun u => x ≤ ((low u).addInt (shift u)).val),
    ← List.forall_mem_cons (p := fun u => ((high u).addInt (shift u)).val ≤ x)]
  simp only [listed]
  exact ⟨⟨fun all n hn => (each _ hn x).1.1 (all _ hn) n rfl,
      fun all u hu => (each u hu x).1.2 fun n hn => all n (hn ▸ hu)⟩,
    ⟨fun all n hn => (each _ hn x).2.1 (all _ hn) n rfl,
      fun all u hu => (each u hu x).2.2 fun n hn => all n (hn ▸ hu)⟩⟩

/--
The four constants are the infima and suprema, for any `q` that the automaton gives: s(n) + offset in the columns of side U,
which are those with n ≤ q(n), and p(n) + offset in the others.
-/
theorem spans (tree : Unfolds size children s state) (checked : check size children low high = .ok ())
    {upper : Nat → Bool} {offset : Nat → Int} {c : Surd × Surd × Surd × Surd} {p q : Nat → Nat}
    (h : constants size children upper offset low high = .ok c)
    (parent : ∀ n, s (p n) ≤ n ∧ n < s (p n + 1))
    (row : ∀ n, (q n : Int) = (if upper (state n) then s n else p n : Nat) + offset (state n))
    (side : ∀ n, upper (state n) ↔ n ≤ q n) :
    (0 < c.1.c ∧ 0 < c.2.1.c ∧ Spans (fun n => n ≤ q n) (fun n => offUpper n (q n)) c.1 c.2.1) ∧
    (0 < c.2.2.1.c ∧ 0 < c.2.2.2.c ∧ Spans (fun n => q n < n) (fun n => offLower n (q n)) c.2.2.1 c.2.2.2) := by
  simp only [constants, bind_eq_ok, pure_eq_ok] at h
  obtain ⟨above, hAbove, below, hBelow, rfl⟩ := h
  refine ⟨spans_of_hull tree checked hAbove (fun n => (side n).symm) (fun _ => Nat.two_pos) fun n hn => ?_,
    spans_of_hull tree checked hBelow (fun n => by have := side n; grind) (fun _ => Nat.two_pos) fun n hn => ?_⟩
  · have := congrArg (Int.cast (R := Golden)) (row n)
    simp only [hn, if_true, Golden.intCast_add, Golden.intCast_natCast] at this
    rw [offUpper_val, drift]; grind
  · have : (q n : Int) + n = s n + (offset (state n) + (children (state n)).length - 2) := by
      have ⟨from_, until_⟩ := parent n
      have ht : n - s (p n) < (children (state (p n))).length := by have := tree.s_succ (p n); omega
      have first := tree.s_child _ _ ht
      have length := tree.length_child _ _ ht
      rw [Nat.add_sub_cancel' from_] at first length
      have := row n
      rw [if_neg (by simpa using hn)] at this
      omega
    have := congrArg (Int.cast (R := Golden)) this
    rw [Golden.intCast_add, Golden.intCast_add (s n), Golden.intCast_natCast, Golden.intCast_natCast,
      Golden.intCast_natCast] at this
    rw [offLower_val, drift]; grind

end Ranges
end GreedyQueens
