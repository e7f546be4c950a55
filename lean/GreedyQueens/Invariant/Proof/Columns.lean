import GreedyQueens.Invariant.Proof.Rows
/-! Lemmas 6 and 7: from Lemma 5 to the columns of the lower queens, and to a recurrence for U. -/
namespace GreedyQueens.Invariant

variable {q : Nat → Nat} {x i : Nat}

/-- Lemma 5 says that the row of a lower queen is within 4 of U(x). -/
theorem row_near_U (hq : Greedy q) (h5 : Lemma5 q) (lower : q x < x) : q x ≤ U q x + 4 ∧ U q x ≤ q x + 4 := by
  have := h5 x lower
  have := U_add_lower hq x
  omega

/-- **Lemma 6**, with j = i + 1. The column of the j-th lower queen is within 4 of 2j + U(j - 1). -/
theorem lemma6 (hq : Greedy q) (h5 : Lemma5 q) (lower : q x < x) (before : count (fun x => q x < x) x = i) :
    ((x : Int) - (2 * (i + 1) + U q i)).natAbs ≤ 4 := by
  have through : count (fun x => q x < x) (x + 1) = i + 1 := by rw [count_succ, if_pos lower, before]
  have := U_add_lower hq x
  obtain ⟨isLower, rank⟩ := lemma4 hq i
  -- The first j lower queens have rows up to U(x) + 4, so the j-th lowest row is no higher.
  have : ¬ U q x + 4 < i + 1 + U q i := fun high => by
    have : count (fun x => q x < x) (x + 1) ≤ count (LowerRow q) (i + 1 + U q i) :=
      count_le_count (fun x y => q x = y)
        (fun x' le lower' => by
          have := row_near_U hq h5 lower'
          have := U_mono q (Nat.le_of_lt_succ le)
          exact ⟨q x', by omega, ⟨x', rfl, lower'⟩, rfl⟩)
        (fun _ _ _ h h' => eq_of_attacks hq (.inl (h.trans h'.symm)))
    omega
  -- Only the first j - 1 can have rows below U(x) - 4, so it is no lower.
  have : ¬ i + 1 + U q i + 4 < U q x := fun low => by
    have : count (LowerRow q) (i + 1 + U q i + 1) ≤ count (fun x => q x < x) x :=
      count_le_count (fun y x => q x = y)
        (fun y le ⟨x', row, lower'⟩ => by
          have := row_near_U hq h5 (x := x') (by omega)
          have := fun le : x ≤ x' => U_mono q le
          exact ⟨x', by omega, by omega, row⟩)
        (by omega)
    rw [count_succ, if_pos isLower] at this
    omega
  omega

/-- There is a lower queen with `i` others to its left. -/
theorem exists_lower (hq : Greedy q) (i : Nat) : ∃ x, q x < x ∧ count (fun x => q x < x) x = i := by
  induction i with
  | zero =>
    obtain ⟨x, _, _⟩ := lowerRow hq 0
    have := count_lt_count (P := fun x => q x < x) (Nat.lt_add_one x) (by omega)
    exact (exists_count_eq (Nat.zero_lt_of_lt this)).imp fun _ => And.right
  | succ i ih =>
    obtain ⟨x, lower, before⟩ := ih
    obtain ⟨x', _, _⟩ := lowerRow hq x
    have := count_lt_count (P := fun x => q x < x) (show x < x' by omega) lower
    have := count_lt_count (P := fun x => q x < x) (Nat.lt_add_one x') (by omega)
    exact (exists_count_eq (P := fun x => q x < x) (a := x' + 1) (by omega)).imp fun _ => And.right

/-- **Lemma 7.** |n - 2 U(n) + U(n - U(n))| ≤ 5. Column `n` lies between the lower queens j = n - U(n) and j + 1. -/
theorem lemma7 (hq : Greedy q) (h5 : Lemma5 q) (n : Nat) :
    ((n : Int) - 2 * U q n + U q (n - U q n)).natAbs ≤ 5 := by
  have split := U_add_lower hq n
  obtain ⟨j, hj⟩ : ∃ j, n - U q n = j := ⟨_, rfl⟩
  rw [hj]
  obtain ⟨x, lower, before⟩ := exists_lower hq j
  have := lemma6 hq h5 lower before
  have := fun h : x < n + 1 => count_lt_count (P := fun x => q x < x) h lower
  cases j with
  | zero => have := U_zero hq; omega
  | succ i =>
    obtain ⟨x, _, lower, before⟩ := exists_count_eq (P := fun x => q x < x) (a := n + 1) (k := i) (by omega)
    have := lemma6 hq h5 lower before
    have := U_succ q i
    split at this <;> omega

end GreedyQueens.Invariant
