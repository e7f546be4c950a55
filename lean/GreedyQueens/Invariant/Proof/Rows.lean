import GreedyQueens.Invariant.Proof.Greedy
/-! Lemmas 2 to 4: the rows of the upper queens, that every row is used, and the rows of the lower queens. -/
namespace GreedyQueens.Invariant

variable {q : Nat → Nat} {n x x' : Nat}

theorem origin (hq : Greedy q) : q 0 = 0 := Nat.le_zero.1 (le_of_free hq (by simp [Free]))

/-- Past the origin, each queen is upper or lower. -/
theorem off_diagonal (hq : Greedy q) (h : 0 < x) : q x ≠ x := by
  have := (hq x).1 0 h
  grind [Attacks, origin hq]

theorem U_zero (hq : Greedy q) : U q 0 = 0 := by simp [U, count_succ, origin hq]

theorem U_succ (q : Nat → Nat) (n : Nat) : U q (n + 1) = U q n + if n + 1 < q (n + 1) then 1 else 0 :=
  count_succ _ _

theorem U_mono (q : Nat → Nat) (h : x ≤ x') : U q x ≤ U q x' := count_mono _ (by omega)

theorem U_lt_U (h : x < x') (upper : x' < q x') : U q x < U q x' := by
  have := count_mono (fun x => x < q x) (show x + 1 ≤ x' from h)
  have := count_lt_count (P := fun x => x < q x) (Nat.lt_add_one x') upper
  unfold U; omega

/-- The origin, the upper queens and the lower queens fill the columns. -/
theorem U_add_lower (hq : Greedy q) (n : Nat) : U q n + count (fun x => q x < x) (n + 1) = n := by
  induction n with
  | zero => simp [U_zero hq, count_succ]
  | succ n ih => rw [U_succ, count_succ]; have := off_diagonal hq n.succ_pos; grind

/-- **Lemma 2.** An upper queen in column `n` is in row n + U(n). -/
theorem lemma2 (hq : Greedy q) (upper : n < q n) : q n = n + U q n := by
  induction n using Nat.strongRecOn with | _ n ih
  have positive : 0 < n := by grind [origin hq]
  have total : U q n = count (fun x => x < q x) n + 1 := by simp [U, count_succ, upper]
  apply Nat.le_antisymm
  · -- That square is higher and further right than every earlier queen, on a new diagonal.
    refine le_of_free hq fun x hx => ?_
    have := ih x hx
    have := U_lt_U hx upper
    unfold Attacks; omega
  · -- The earlier upper queens hold the diagonals below it.
    refine Nat.le_of_not_lt fun low => ?_
    obtain ⟨x, hx, hup, hk⟩ := exists_count_eq (P := fun x => x < q x) (a := n) (k := q n - n - 1) (by omega)
    have := ih x hx hup
    simp only [U, count_succ, if_pos hup] at this
    exact (hq n).1 x hx (by unfold Attacks; omega)

/-- No two upper queens are in adjacent rows. -/
theorem upper_rows_apart (hq : Greedy q) (h : x < q x) (h' : x' < q x') : q x + 1 ≠ q x' := by
  have := lemma2 hq h
  have := lemma2 hq h'
  have := fun lt : x < x' => U_lt_U lt h'
  have := fun le : x' ≤ x => U_mono q le
  omega

/-- From some column on, no queen is in a row below `y`. -/
theorem eventually_above (hq : Greedy q) (y : Nat) : ∃ N, ∀ n ≥ N, y ≤ q n := by
  induction y with
  | zero => simp
  | succ y ih =>
    obtain ⟨N, hN⟩ := ih
    by_cases used : ∃ x, q x = y
    · obtain ⟨x, hx⟩ := used
      refine ⟨N + x + 1, fun n hn => ?_⟩
      have := hN n (by omega)
      have := (hq n).1 x (by omega)
      grind [Attacks]
    · exact ⟨N, by grind⟩

/-- The queens miss antidiagonals without end. Of those up to 6T, the upper queens hold at most 2T, since
x + q(x) ≥ 3 U(x), and the others at most 3T + 1, since their rows are at most 3T. -/
theorem exists_empty_antidiagonal (hq : Greedy q) (N : Nat) : ¬ ∀ i, ∃ x, x + q x = N + i := by
  intro full
  let T := N + 3
  have := count_le_count (P := fun _ => True) (Q := fun _ => True) (a := 6 * T - N) (b := 5 * T + 2)
    (fun i j => ∃ x, x + q x = N + i ∧ (x < q x ∧ j = 3 * T + U q x ∨ q x ≤ x ∧ j = q x ∧ j < 3 * T))
    (fun i hi _ => by
      obtain ⟨x, hx⟩ := full i
      by_cases upper : x < q x
      · have := lemma2 hq upper
        have := U_add_lower hq x
        exact ⟨3 * T + U q x, by omega, trivial, x, by omega⟩
      · exact ⟨q x, by omega, trivial, x, by omega⟩)
    (fun i i' j ⟨x, hx⟩ ⟨x', hx'⟩ => by
      have := fun h : x < q x => lemma2 hq h
      have := fun h : x' < q x' => lemma2 hq h
      obtain rfl : x = x' := eq_of_attacks hq (by unfold Attacks; omega)
      omega)
  simp only [count_true] at this
  omega

/-- **Lemma 3.** Every row holds a queen. Far enough to the right, only an antidiagonal could attack an
empty row, so all those antidiagonals would be taken. -/
theorem lemma3 (hq : Greedy q) : EveryRow q := by
  intro y
  refine Classical.byContradiction fun empty => ?_
  obtain ⟨N, hN⟩ := eventually_above hq (y + 1)
  refine exists_empty_antidiagonal hq (N + y + y) fun i => ?_
  obtain ⟨x, hx, attack⟩ := exists_attacker hq (hN (N + y + i) (by omega))
  have := hN x
  have : q x ≠ y := fun h => empty ⟨x, h⟩
  exact ⟨x, by unfold Attacks at attack; omega⟩

/-- Row `y` holds a lower queen. -/
def LowerRow (q : Nat → Nat) (y : Nat) : Prop := ∃ x, q x = y ∧ y < x

noncomputable instance : DecidablePred (LowerRow q) := fun _ => Classical.propDecidable _

theorem lowerRow (hq : Greedy q) (i : Nat) : LowerRow q (i + 1 + U q i) := by
  obtain ⟨x, hx⟩ := lemma3 hq (i + 1 + U q i)
  refine ⟨x, hx, ?_⟩
  have := off_diagonal hq (x := x) (by grind [origin hq])
  have := fun h : x < q x => lemma2 hq h
  have := fun (lt : i < x) (h : x < q x) => U_lt_U lt h
  have := fun le : x ≤ i => U_mono q le
  omega

/-- **Lemma 4**, with j = i + 1. Of the rows that hold lower queens, the j-th lowest is j + U(j - 1). -/
theorem lemma4 (hq : Greedy q) (i : Nat) :
    LowerRow q (i + 1 + U q i) ∧ count (LowerRow q) (i + 1 + U q i) = i := by
  have notLower (x : Nat) (h : x ≤ q x) : ¬ LowerRow q (q x) := fun ⟨x', same, _⟩ => by
    have := eq_of_attacks hq (.inl same)
    omega
  refine ⟨lowerRow hq i, ?_⟩
  induction i with
  | zero => simpa [U_zero hq, count_succ, origin hq] using notLower 0 (by omega)
  | succ i ih =>
    have next := count_succ (LowerRow q) (i + 1 + U q i)
    rw [if_pos (lowerRow hq i), ih] at next
    have hU := U_succ q i
    split at hU
    next upper =>
      have := lemma2 hq upper
      rw [show i + 1 + 1 + U q (i + 1) = q (i + 1) + 1 by omega, count_succ, if_neg (notLower _ (by omega))]
      rwa [show q (i + 1) = i + 1 + U q i + 1 by omega]
    next => rwa [show i + 1 + 1 + U q (i + 1) = i + 1 + U q i + 1 by omega]

end GreedyQueens.Invariant
