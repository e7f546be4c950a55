import GreedyQueens.Invariant.Board
import GreedyQueens.Invariant.Proof.Counting
/-! There is exactly one greedy sequence, and the checker lays it out. -/
namespace GreedyQueens.Invariant

variable {q q' : Nat → Nat} {n x x' z : Nat}

theorem le_of_free (hq : Greedy q) (h : Free q n z) : q n ≤ z := Least.le (hq n) h

/-- Each row below a column's queen is attacked by an earlier queen. -/
theorem exists_attacker (hq : Greedy q) (h : z < q n) : ∃ x < n, Attacks x (q x) n z := by
  simpa [Free] using (hq n).2 z h

/-- A queen attacks no queen but itself. -/
theorem eq_of_attacks (hq : Greedy q) (h : Attacks x (q x) x' (q x')) : x = x' := by
  have := (hq x).1 x'
  have := (hq x').1 x
  grind [Attacks]

theorem greedy_unique (hq : Greedy q) (hq' : Greedy q') : q = q' := by
  funext n
  induction n using Nat.strongRecOn with | _ n ih
  exact Nat.le_antisymm
    (le_of_free hq fun x hx => ih x hx ▸ (hq' n).1 x hx)
    (le_of_free hq' fun x hx => ih x hx ▸ (hq n).1 x hx)

@[simp] theorem size_firstRows : (firstRows n).size = n := by
  induction n <;> simp [firstRows, *]

theorem getElem_firstRows (h : x < (firstRows n).size) : (firstRows n)[x] = nextRow (firstRows x) := by
  induction n with
  | zero => simp at h
  | succ n ih => simp only [firstRows, Array.getElem_push]; grind [size_firstRows]

theorem queen_firstRows : queen (firstRows n) x = nextRow (firstRows x) := by
  unfold queen; split <;> simp [getElem_firstRows]

theorem nextRow_le_sum (h : x < n) : nextRow (firstRows x) ≤ (firstRows n).sum := by
  induction n with
  | zero => omega
  | succ n ih => simp only [firstRows, Array.sum_push]; grind

/-- The checker's board obeys the greedy rule in every column, however many rows it keeps at hand. -/
theorem queen_greedy (known : Nat) : Greedy (queen (firstRows known)) := by
  intro n
  have free (z : Nat) : Free (queen (firstRows known)) n z ↔
      (firstRows n).size.all fun x _ => ¬ Attacks x (firstRows n)[x] (firstRows n).size z := by
    simp [Free, queen_firstRows, getElem_firstRows, Nat.all_eq_finRange_all, Fin.forall_iff]
  simp only [free, queen_firstRows]
  change Least (fun z => (firstRows n).size.all fun x _ => ¬ Attacks x (firstRows n)[x] (firstRows n).size z) _
  refine least_least ((free _).1 fun x hx => ?_)
  have := nextRow_le_sum hx
  simp only [queen_firstRows, Attacks, size_firstRows]
  omega

end GreedyQueens.Invariant
