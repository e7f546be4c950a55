import GreedyQueens.Invariant.Proof.Records
/-! Lemma 16: the branch of the step that is answered with the real symbols does what the real board does. -/
namespace GreedyQueens.Invariant

variable {q : Nat → Nat} {graph : Graph} {L n m d k l mu : Nat} {s : State String}

/-- The hypotheses of Lemma 16 in column `n`. -/
structure OnTrack (q : Nat → Nat) (graph : Graph) (L n m d : Nat) (s : State String) : Prop where
  greedy : Greedy q
  window : 12 ≤ L
  uppers : 12 ≤ U q (m - 1)
  records : Records q L n m d s
  bounded : Condition15 s
  follows : FollowsUpTo q L graph n

/-- The offset from `m` of the queen in column `n`, if it is lower. -/
def realOffset (q : Nat → Nat) (n m : Nat) : Option Nat := if n < q n then none else some (q n - m)

namespace OnTrack

theorem z_least (h : OnTrack q graph L n m d s) : -4 ≤ s.z := have ⟨_, least, _⟩ := h.bounded; least

/-- n - m = U(m - 1) + z. -/
theorem gap (h : OnTrack q graph L n m d s) : m + 8 ≤ n := by
  have := h.records.z
  have := h.uppers
  have := h.z_least
  omega

/-- Every request can be answered. -/
theorem need (h : OnTrack q graph L n m d s) (hk : k ≤ 7) :
    symbols q m (max l k) ∈ need graph s.Hin k (symbols q m l) :=
  h.records.Hin.2 ▸ real_mem_need h.follows (by have := h.window; omega) h.records.Hin.1 (by have := h.gap; omega)

theorem stored (h : OnTrack q graph L n m d s) {slope target : Int} (hslope : slope = 1 ∨ slope = 2)
    (low : s.z ≤ target) (high : target ≤ slope * l) :
    stored s.Hin (symbols q m l) slope target ↔ ∃ x, x < q x ∧ slope * (x - m) + (U q x - U q (m - 1)) = target :=
  h.records.Hin.2 ▸ stored_iff (by have := h.window; omega) h.records.Hin.1 hslope (Int.le_trans h.z_least low) high

/-- Where no lower queen attacks a square, a long enough queue shows whether it is attacked. -/
theorem attacked_by_upper (h : OnTrack q graph L n m d s) {r : Nat} (hr : r ≤ s.w)
    (notByLower : ¬ (↑r ∈ s.R ∨ ↑r ∈ s.A ∨ s.w - r ∈ s.D)) (long : 1 + max r ((s.z + r) / 2).toNat ≤ l) :
    ((symbols q m l)[r]?.any rowBit || Invariant.stored s.Hin (symbols q m l) 2 (s.z + r)) ↔ ¬ Free q n (m + r) := by
  rw [h.records.attacked_iff h.greedy hr, Bool.or_eq_true, rowBit_symbols (by omega),
    h.stored (.inr rfl) (by omega) (by omega)]
  simp only [notByLower, false_or]

/-- Part 2 places the real queen. -/
theorem place (h : OnTrack q graph L n m d s) {left r : Nat} (total : r + left = (s.w + 1).toNat)
    (passed : m + r ≤ q n) :
    ∃ l', l ≤ l' ∧ l' ≤ max l 7 ∧ (realOffset q n m, symbols q m l') ∈ place graph s left r (symbols q m l) := by
  induction left generalizing r l with
  | zero =>
    have := h.records.offset_le h.greedy
    exact ⟨l, by omega, by omega, by simp [Invariant.place, realOffset, show n < q n by omega]⟩
  | succ left ih =>
    have hr : r ≤ s.w := by omega
    have next (l : Nat) (taken : ¬ Free q n (m + r)) := ih (l := l) (r := r + 1) (by omega)
      (Nat.lt_of_le_of_ne passed fun same : m + r = q n => taken (same ▸ (h.greedy n).1))
    clear total ih
    unfold Invariant.place
    split
    next byLower => exact next l ((h.records.attacked_iff h.greedy hr).2 (.inl byLower))
    next notByLower =>
      have byUpper (l : Nat) := h.attacked_by_upper (l := l) hr notByLower
      have short : 1 + max r ((s.z + r) / 2).toNat ≤ 7 := by obtain ⟨_, _, _, _⟩ := h.bounded; omega
      generalize 1 + max r ((s.z + r) / 2).toNat = k at short byUpper
      have real := h.need (l := l) short
      by_cases free : Free q n (m + r)
      · refine ⟨max l k, by omega, by omega, List.mem_flatMap.2 ⟨_, real, ?_⟩⟩
        have := le_of_free h.greedy free
        have := h.records.w
        rw [if_neg (fun yes => (byUpper _ (Nat.le_max_right l k)).1 yes free), realOffset, if_neg (by omega),
          show q n - m = r by omega]
        simp
      · obtain ⟨l', _, _, found⟩ := next (max l k) free
        refine ⟨l', by omega, by omega, List.mem_flatMap.2 ⟨_, real, ?_⟩⟩
        rwa [if_pos ((byUpper _ (Nat.le_max_right l k)).2 free)]

/-- Part 3 writes the real symbol. -/
theorem written (h : OnTrack q graph L n m d s) (hl : s.z ≤ l) :
    symbolOf (realOffset q n m).isNone (Invariant.stored s.Hin (symbols q m l) 1 s.z) = symbol q n := by
  have columnBit : (realOffset q n m).isNone = decide (n < q n) := by unfold realOffset; split <;> simp [*]
  have rowBit : Invariant.stored s.Hin (symbols q m l) 1 s.z = decide (∃ x < n, q x = n) := by
    rw [Bool.eq_iff_iff, h.stored (.inl rfl) (by omega) (by omega), decide_eq_true_eq, h.records.z]
    refine exists_congr fun x => ?_
    have := fun upper : x < q x => lemma2 h.greedy upper
    omega
  rw [symbol_eq, columnBit, rowBit]

/-- After part 4 the three sets take in the queen of column `n`, and R and D have no member above 4. -/
theorem occupy (h : OnTrack q graph L n m d s) : ∃ R D A, occupy s (realOffset q n m) = { s with R, D, A } ∧
    (Collects q (n + 1) R fun x => q x - m) ∧ (Collects q (n + 1) D fun x => x - q x - d) ∧
    (Collects q (n + 1) A fun x => x + q x - n - m) ∧ ∀ a ∈ R ++ D, a ≤ 4 := by
  obtain ⟨_, _, _, small⟩ := h.bounded
  unfold realOffset
  split
  · exact ⟨_, _, _, rfl, h.records.R.skip (by omega), h.records.D.skip (by omega), h.records.A.skip (by omega),
      fun a ha => (small a ha).2⟩
  · have := h.records.w
    have := h.records.d_pos h.greedy
    have := h.records.row_le h.greedy
    have := h.records.offset_le h.greedy (by omega)
    refine ⟨_, _, _, rfl, h.records.R.adjoin ?_ ?_ ?_, h.records.D.adjoin ?_ ?_ ?_, h.records.A.adjoin ?_ ?_ ?_, ?_⟩
    any_goals omega
    simp only [List.mem_append, mem_adjoin] at small ⊢
    rintro a ((_ | old) | _ | old)
    · omega
    · exact (small a (.inl old)).2
    · omega
    · exact (small a (.inr old)).2

/-- A row near m is used once column `n` is filled just if R or the row bit says so. -/
theorem used_iff (h : OnTrack q graph L n m d s) {R : List Int} (hR : Collects q (n + 1) R fun x => q x - m)
    (near : k ≤ 6) : (¬ ∀ x < n + 1, q x ≠ m + k) ↔ ↑k ∈ R ∨ ∃ x < m + k, q x = m + k := by
  have := h.gap
  have := h.records.Hin.1
  simp only [hR k, Classical.not_forall, Classical.not_not]
  constructor
  · rintro ⟨x, _, _⟩
    have := off_diagonal h.greedy (x := x)
    by_cases lower : q x < x
    · exact .inl ⟨by omega, x, by omega⟩
    · exact .inr ⟨x, by omega⟩
  · rintro (⟨_, x, _⟩ | ⟨x, _⟩) <;> exact ⟨x, by omega, by omega⟩

/-- m moves on by at most 6, since the rows m + 5 and m + 6 are not both upper. -/
theorem exists_mu (h : OnTrack q graph L n m d s) {R : List Int} (hR : Collects q (n + 1) R fun x => q x - m)
    (small : ∀ a ∈ R, a ≤ 4) : ∃ mu ≤ 6, Least (fun y => ∀ x < n + 1, q x ≠ y) (m + mu) := by
  have least := leastRow_least h.greedy (n := n + 1)
  have : m ≤ leastRow q (n + 1) := h.records.row.le fun x hx => least.1 x (by omega)
  refine ⟨leastRow q (n + 1) - m, Nat.le_of_not_lt fun far => ?_, by rwa [Nat.add_sub_cancel' this]⟩
  have upper (k : Nat) (_ : 4 < k) (near : k ≤ 6) : ∃ x < m + k, q x = m + k :=
    ((h.used_iff hR near).1 (least.2 _ (by omega))).resolve_left fun mem => by have := small _ mem; omega
  obtain ⟨x, _⟩ := upper 5 (by omega) (by omega)
  obtain ⟨x', _⟩ := upper 6 (by omega) (by omega)
  exact upper_rows_apart h.greedy (x := x) (x' := x') (by omega) (by omega) (by omega)

/-- Part 5 finds the real next m. -/
theorem freeRow (h : OnTrack q graph L n m d s) {R D A : List Int} (hR : Collects q (n + 1) R fun x => q x - m)
    (least : Least (fun y => ∀ x < n + 1, q x ≠ y) (m + mu)) (near : mu ≤ 6)
    {left : Nat} (total : k + left = 7) (passed : k ≤ mu) :
    some (mu, symbols q m (max l (mu + 1))) ∈ freeRow graph { s with R, D, A } left k (symbols q m l) := by
  induction left generalizing k l with
  | zero => omega
  | succ left ih =>
    refine List.mem_flatMap.2 ⟨_, h.need (by omega), ?_⟩
    simp only [rowBit_symbols (show k < max l (k + 1) by omega), ← h.used_iff hR (k := k) (by omega)]
    by_cases last : k = mu
    · subst last
      rw [if_neg (not_not_intro least.1)]
      simp
    · rw [if_pos (least.2 _ (by omega)), show max l (mu + 1) = max (max l (k + 1)) (mu + 1) by omega]
      exact ih (by omega) (by omega)

/-- Part 5 finds the real next d. -/
theorem nextMagnitude (h : OnTrack q graph L n m d s) {D : List Int} (hD : Collects q (n + 1) D fun x => x - q x - d)
    (small : ∀ a ∈ D, a ≤ 4) : Least (fun e => ∀ x < n + 1, q x + e ≠ x) (d + least (fun i => ↑i ∉ D) 5) := by
  have := h.records.d_pos h.greedy
  obtain ⟨unused, used⟩ := least_least (P := fun i => ↑i ∉ D) (b := 5) fun mem => by have := small _ mem; omega
  generalize least (fun i => ↑i ∉ D) 5 = nu at unused used
  refine ⟨fun x _ _ => unused ((hD _).2 ⟨by omega, x, by dsimp only; omega⟩), fun e _ free => ?_⟩
  have : d ≤ e := h.records.magnitude.le fun x hx => free x (by omega)
  refine used (e - d) (by omega) fun mem => ?_
  obtain ⟨_, x, hx, _, value⟩ := (hD _).1 mem
  dsimp only at value
  exact free x hx (by omega)

end OnTrack

/-- **Lemma 16.** Some branch of the step writes the real symbol and ends in the real state before the next column. -/
theorem lemma16 (h : OnTrack q graph L n m d s) : ∃ branch ∈ step graph s, branch.written = symbol q n ∧
    ∃ next m' d', some next ∈ branch.successors ∧ m ≤ m' ∧ Records q L (n + 1) m' d' next := by
  have ⟨_, _, _, _⟩ := h.bounded
  have := h.gap
  have := h.window
  obtain ⟨hm, Hin⟩ := h.records.Hin
  obtain ⟨k, _, _, Q⟩ := h.records.Q
  obtain ⟨l, _, _, placed⟩ := h.place (l := max k s.z.toNat) (Nat.zero_add _) (h.records.row_le h.greedy)
  obtain ⟨R, D, A, occupied, hR, hD, hA, small⟩ := h.occupy
  obtain ⟨mu, near, row⟩ := h.exists_mu hR fun a ha => small a (List.mem_append_left _ ha)
  have magnitude := h.nextMagnitude hD fun a ha => small a (List.mem_append_right _ ha)
  have asked : symbols q m (max k s.z.toNat) ∈ need graph s.Hin s.z.toNat s.Q.toList := by
    rw [Q, toList_word]; exact h.need (by omega)
  refine ⟨_, List.mem_map_of_mem (List.mem_flatMap.2 ⟨_, asked, placed⟩), ?_⟩
  simp only [h.written (l := l) (by omega), occupied, true_and]
  refine ⟨_, m + mu, d + least (fun i => ↑i ∉ D) 5,
    List.mem_map_of_mem (h.freeRow hR row near (Nat.zero_add _) (Nat.zero_le _)), by omega, ?_⟩
  simp only [advance, take_symbols (show mu ≤ max l (mu + 1) by omega), drop_symbols]
  exact {
    row, magnitude
    w := by have := h.records.w; dsimp only; omega
    z := by
      have := h.records.z
      have bits := columnBits_symbols (q := q) (i := m - 1) (k := mu)
      rw [show m - 1 + 1 = m by omega, show m - 1 + mu = m + mu - 1 by omega] at bits
      dsimp only; omega
    R := hR.lowered (by omega) (by omega)
    D := hD.lowered (by omega) (by omega)
    A := hA.lowered (by omega) (by omega)
    Hin := ⟨by omega, by
      have := foldl_shift_word (q := q) (i := m - L) (L := L) (k := mu) (by omega)
      rwa [show m - L + L = m by omega, show m - L + mu = m + mu - L by omega, ← Hin] at this⟩
    Q := ⟨_, by omega, by omega, rfl⟩
    Hout := by
      have := shift_word (q := q) (i := n - L) (L := L) (by omega)
      rwa [show n - L + L = n by omega, show n - L + 1 = n + 1 - L by omega, ← h.records.Hout] at this }

end GreedyQueens.Invariant
