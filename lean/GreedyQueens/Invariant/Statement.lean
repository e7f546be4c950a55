import GreedyQueens.Statement
/-! What an accepted certificate of the kind `invariant` proves. The notions are those of Boon Suan Ho,
"Greedy Queens and the Golden Ratio". The queen of column x is upper if x < q x and lower if q x < x. -/
namespace GreedyQueens.Invariant

/-- The number of i < n with `P i`. -/
def count (P : Nat → Prop) [DecidablePred P] (n : Nat) : Nat := (List.range n).countP (P ·)

/-- `k` is the least number with `P k`. -/
def Least (P : Nat → Prop) (k : Nat) : Prop := P k ∧ ∀ i < k, ¬ P i

/-- The number of upper queens in the columns up to and including `n`. -/
def U (q : Nat → Nat) (n : Nat) : Nat := count (fun x => x < q x) (n + 1)

/-- Symbol `i` of the queen word: 2 for an upper queen in column `i`, plus 1 for one in row `i`. -/
def symbol (q : Nat → Nat) (i : Nat) : Char :=
  Nat.digitChar ((if i < q i then 2 else 0) + (if ∃ x < i, q x = i then 1 else 0))

/-- The `k` symbols from index `i` on. -/
def word (q : Nat → Nat) (i k : Nat) : String := .ofList ((List.range' i k).map (symbol q))

/-- Each `L` symbols in a row, from index 1 on, are a vertex, and the next is one of its labels. -/
def Follows (q : Nat → Nat) (L : Nat) (history : Array (String × String)) : Prop :=
  ∀ i ≥ 1, ∃ labels, (word q i L, labels) ∈ history ∧ symbol q (i + L) ∈ labels.toList

/-- The eight records. A file gives the two vertices by their indices in its history. -/
structure State (Vertex : Type) where
  (w z : Int) (R D A : List Int) (Hin : Vertex) (Q : String) (Hout : Vertex)

/-- `S` holds just those values of `f` that are not negative, over the lower queens left of column `n`. -/
def Collects (q : Nat → Nat) (n : Nat) (S : List Int) (f : Nat → Int) : Prop :=
  ∀ a, a ∈ S ↔ 0 ≤ a ∧ ∃ x < n, q x < x ∧ f x = a

/-- `s` is the state before column `n`, where `m` is the least unused row and `d` the least unused magnitude. -/
structure Records (q : Nat → Nat) (L n m d : Nat) (s : State String) : Prop where
  row : Least (fun y => ∀ x < n, q x ≠ y) m
  magnitude : Least (fun e => ∀ x < n, q x + e ≠ x) d
  w : s.w = n - m - d
  z : s.z = n - m - U q (m - 1)
  R : Collects q n s.R fun x => q x - m
  D : Collects q n s.D fun x => x - q x - d
  A : Collects q n s.A fun x => x + q x - n - m
  Hin : L < m ∧ s.Hin = word q (m - L) L
  Q : ∃ k ≥ 1, m + k ≤ n ∧ s.Q = word q m k
  Hout : s.Hout = word q (n - L) L

def Condition15 (s : State String) : Prop :=
  s.w ≤ 4 ∧ -4 ≤ s.z ∧ s.z ≤ 5 ∧ ∀ a ∈ s.R ++ s.D, 1 ≤ a ∧ a ≤ 4

/-- If the `j`-th lower queen is in column `x`, its magnitude x - q x is within 4 of `j`. -/
def Lemma5 (q : Nat → Nat) : Prop := ∀ x, q x < x →
  let j := count (fun x => q x < x) (x + 1)
  ((x : Int) - q x - j).natAbs ≤ 4

/-- The fields of a file. Each entry of `history` is a vertex and its labels. -/
structure Certificate where
  (window start : Int) (history : Array (String × String))
  (states : Array (State Int)) (successors : Array (List Int))

/-- A listed state with its vertices written out. An index out of range gives the empty word. -/
def Certificate.spell (c : Certificate) (s : State Int) : State String :=
  let vertex (i : Int) := if 0 ≤ i then (c.history.getD i.toNat ("", "")).1 else ""
  { s with Hin := vertex s.Hin, Hout := vertex s.Hout }

/-- There is a greedy sequence. Its word follows the file's graph, its state before every column from
`start` on is one of the file's states, and it satisfies Lemma 5 and Theorem 1. -/
def Certificate.Claim (c : Certificate) : Prop :=
  (∃ q, Greedy q) ∧ ∀ q, Greedy q → ∃ L start : Nat, c.window = L ∧ c.start = start ∧ 12 ≤ L ∧
    Follows q L c.history ∧
    (∀ n ≥ start, ∃ s ∈ c.states, ∃ m d, Records q L n m d (c.spell s) ∧ Condition15 (c.spell s)) ∧
    Lemma5 q ∧ Theorem1 q

end GreedyQueens.Invariant
