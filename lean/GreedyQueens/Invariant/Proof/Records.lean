import GreedyQueens.Invariant.Proof.Word
/-! What the eight records say about the real board. -/
namespace GreedyQueens.Invariant

variable {q : Nat → Nat} {L n m d r : Nat} {s : State String} {S : List Int} {f g : Nat → Int}

@[simp] theorem mem_adjoin {a b : Int} : b ∈ adjoin a S ↔ b = a ∨ b ∈ S := by
  simp only [adjoin, List.mem_append, List.mem_cons, List.mem_filter]; grind

@[simp] theorem mem_lowered {a k : Int} : a ∈ lowered S k ↔ 0 ≤ a ∧ a + k ∈ S := by
  simp only [lowered, List.mem_map, List.mem_filter]
  exact ⟨by grind, fun h => ⟨a + k, by grind⟩⟩

theorem Collects.skip (h : Collects q n S f) (notLower : ¬ q n < n) : Collects q (n + 1) S f := fun a => by
  rw [h a, Nat.exists_lt_succ_right]; simp [notLower]

theorem Collects.adjoin {a : Int} (h : Collects q n S f) (lower : q n < n) (value : f n = a) (nonneg : 0 ≤ a) :
    Collects q (n + 1) (adjoin a S) f := fun b => by
  rw [mem_adjoin, h b, Nat.exists_lt_succ_right]; grind

theorem Collects.lowered {k : Int} (h : Collects q n S f) (nonneg : 0 ≤ k) (shifted : ∀ x, g x = f x - k) :
    Collects q n (lowered S k) g := fun a => by
  rw [mem_lowered, h (a + k)]; grind

theorem collects_collect : Collects q n (collect q n f) f := fun a => by
  simp only [collect, List.mem_mergeSort, List.mem_map, List.mem_filter, List.mem_range]; grind

theorem leastRow_least (hq : Greedy q) : Least (fun y => ∀ x < n, q x ≠ y) (leastRow q n) :=
  least_least fun x hx same => (hq n).1 x hx (.inl same)

/-- The checker's start state is the real one. -/
theorem records_stateBefore (hq : Greedy q) (hL : L < leastRow q n) (hn : leastRow q n < n) :
    Records q L n (leastRow q n) (leastMagnitude q n) (stateBefore q L n) where
  row := leastRow_least hq
  magnitude := least_least (by omega)
  w := rfl
  z := rfl
  R := collects_collect
  D := collects_collect
  A := collects_collect
  Hin := ⟨hL, rfl⟩
  Q := ⟨n - leastRow q n, by omega, by omega, rfl⟩
  Hout := rfl

namespace Records

theorem row_le (hq : Greedy q) (h : Records q L n m d s) : m ≤ q n :=
  h.row.le fun x hx same => (hq n).1 x hx (.inl same)

theorem m_lt (h : Records q L n m d s) : m < n := by
  obtain ⟨k, _, _, _⟩ := h.Q; omega

/-- The origin has used the magnitude 0. -/
theorem d_pos (hq : Greedy q) (h : Records q L n m d s) : 0 < d := by
  have := h.magnitude.1 0 (Nat.zero_lt_of_lt h.m_lt)
  have := origin hq
  omega

/-- A queen that is not upper is in one of the rows m..m + w. -/
theorem offset_le (hq : Greedy q) (h : Records q L n m d s) (notUpper : q n ≤ n) : q n ≤ m + s.w := by
  have : d ≤ n - q n := h.magnitude.le fun x hx _ => (hq n).1 x hx (by unfold Attacks; omega)
  have := h.w
  omega

/-- The five ways in which a square in one of those rows can be attacked. -/
theorem attacked_iff (hq : Greedy q) (h : Records q L n m d s) (hr : r ≤ s.w) :
    ¬ Free q n (m + r) ↔ (↑r ∈ s.R ∨ ↑r ∈ s.A ∨ s.w - r ∈ s.D) ∨ (∃ x < m + r, q x = m + r) ∨
      ∃ x, x < q x ∧ 2 * ((x : Int) - m) + (U q x - U q (m - 1)) = s.z + r := by
  have := h.d_pos hq
  have := h.Hin.1
  have := h.w
  have := h.z
  simp only [h.R r, h.A r, h.D (s.w - r), Free, Classical.not_forall, Classical.not_not, Attacks]
  constructor
  · rintro ⟨x, hx, attack⟩
    rcases Nat.lt_trichotomy (q x) x with lower | same | upper
    · rcases attack with _ | _ | _
      · exact .inl (.inl ⟨by omega, x, by omega⟩)
      · exact .inl (.inr (.inr ⟨by omega, x, by omega⟩))
      · exact .inl (.inr (.inl ⟨by omega, x, by omega⟩))
    · have := off_diagonal hq (x := x)
      omega
    · have := lemma2 hq upper
      rcases attack with _ | _ | _
      · exact .inr (.inl ⟨x, by omega⟩)
      · omega
      · exact .inr (.inr ⟨x, by omega⟩)
  · rintro ((⟨_, x, _⟩ | ⟨_, x, _⟩ | ⟨_, x, _⟩) | ⟨x, _⟩ | ⟨x, upper, _⟩)
    all_goals have := fun upper : x < q x => lemma2 hq upper
    all_goals exact ⟨x, by omega, by omega⟩

/-- Lemma 5 in column `n`. The earlier lower queens have all magnitudes below d and none above d + 4, and
this one's is from d to d + 4. -/
theorem discrepancy (hq : Greedy q) (h : Records q L n m d s) (bounded : Condition15 s) (lower : q n < n) :
    ((n : Int) - q n - count (fun x => q x < x) (n + 1)).natAbs ≤ 4 := by
  obtain ⟨_, _, _, small⟩ := bounded
  have := h.w
  have := h.row_le hq
  have := h.offset_le hq (by omega)
  have atLeast : count (fun _ => True) (d - 1) ≤ count (fun x => q x < x) n :=
    count_le_count (fun i x => q x + (i + 1) = x)
      (fun i hi _ => by
        obtain ⟨x, _, _⟩ : ∃ x < n, q x + (i + 1) = x := by simpa using h.magnitude.2 (i + 1) (by omega)
        exact ⟨x, by omega⟩)
      (by omega)
  have atMost : count (fun x => q x < x) (n + 1) ≤ count (fun _ => True) (d + 4) :=
    count_le_count (fun x i => q x + (i + 1) = x)
      (fun x hx lower => by
        have := fun (_ : x < n) (_ : q x + d ≤ x) =>
          small (x - q x - d) (List.mem_append_right _ ((h.D _).2 ⟨by omega, x, ‹_›, lower, rfl⟩))
        have : x = n → q x = q n := congrArg q
        exact ⟨x - q x - 1, by omega, trivial, by omega⟩)
      (fun _ _ _ _ _ => eq_of_attacks hq (by unfold Attacks; omega))
  rw [count_succ, if_pos lower] at atMost ⊢
  rw [count_true] at atLeast atMost
  have := h.d_pos hq
  omega

end Records

end GreedyQueens.Invariant
