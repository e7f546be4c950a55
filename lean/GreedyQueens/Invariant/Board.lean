import GreedyQueens.Invariant.Step
/-! The real board, laid out from the greedy rule, and its state before a column. -/
namespace GreedyQueens.Invariant

instance {x y n z : Nat} : Decidable (Attacks x y n z) := by unfold Attacks; infer_instance

/-- The lowest free row of the column after `rows`. No queen attacks the row at which the search ends. -/
def nextRow (rows : Array Nat) : Nat :=
  least (fun z => rows.size.all fun x _ => ¬ Attacks x rows[x] rows.size z) (rows.sum + rows.size + 1)

/-- The rows of the first `n` queens. -/
def firstRows : Nat → Array Nat
  | 0 => #[]
  | n + 1 => let rows := firstRows n; rows.push (nextRow rows)

/-- The row of the queen in column `x`. It is looked up if it is among the first rows, `known`. -/
def queen (known : Array Nat) (x : Nat) : Nat :=
  if h : x < known.size then known[x] else nextRow (firstRows x)

/-- m before column `n`. -/
def leastRow (q : Nat → Nat) (n : Nat) : Nat := least (fun y => ∀ x < n, q x ≠ y) (q n)

/-- d before column `n`. -/
def leastMagnitude (q : Nat → Nat) (n : Nat) : Nat := least (fun e => ∀ x < n, q x + e ≠ x) n

/-- The values of `f` that are not negative, over the lower queens left of column `n`. -/
def collect (q : Nat → Nat) (n : Nat) (f : Nat → Int) : List Int :=
  (((List.range n).filter fun x => q x < x ∧ 0 ≤ f x).map f).mergeSort

/-- The state before column `n`, with a queue that runs up to that column. -/
def stateBefore (q : Nat → Nat) (L n : Nat) : State String :=
  let m := leastRow q n
  let d := leastMagnitude q n
  { w := n - m - d
    z := n - m - U q (m - 1)
    R := collect q n fun x => q x - m
    D := collect q n fun x => x - q x - d
    A := collect q n fun x => x + q x - n - m
    Hin := word q (m - L) L
    Q := word q m (n - m)
    Hout := word q (n - L) L }

end GreedyQueens.Invariant
