import GreedyQueens.Rule.Sweep
/-! The ways in which a piece attacks, one by one, and what it means that a front admits a cell. -/
namespace GreedyQueens.Rule

inductive Move where
  | row
  | diagonal
  | antidiagonal
  | leap (l : Nat × Int)

def Has (r : Rule) : Move → Prop
  | .row | .diagonal => True
  | .antidiagonal => r.greedy
  | .leap l => l ∈ r.leaps

/-- The move leads from column `x` and row `y` to column `n` and row `z`. -/
def Move.Hits : Move → (x : Nat) → (y : Int) → (n : Nat) → (z : Int) → Prop
  | .row, _, y, _, z => y = z
  | .diagonal, x, y, n, z => x + z = n + y
  | .antidiagonal, x, y, n, z => x + y = n + z
  | .leap l, x, y, n, z => n = x + l.1 ∧ z = y + l.2

theorem exists_move {r : Rule} {P : Move → Prop} : (∃ m, r.Has m ∧ P m) ↔
    P .row ∨ P .diagonal ∨ (r.greedy ∧ P .antidiagonal) ∨ ∃ l ∈ r.leaps, P (.leap l) := by
  constructor
  · rintro ⟨m, has, h⟩
    cases m <;> grind [Has]
  · rintro (h | h | ⟨has, h⟩ | ⟨l, has, h⟩)
    · exact ⟨.row, trivial, h⟩
    · exact ⟨.diagonal, trivial, h⟩
    · exact ⟨.antidiagonal, has, h⟩
    · exact ⟨.leap l, has, h⟩

theorem attacks_iff {r : Rule} {x y n z : Nat} : r.Attacks x y n z ↔ ∃ m, r.Has m ∧ m.Hits x y n z := by
  simp only [exists_move, Move.Hits, Attacks, ← Int.natCast_add, Int.natCast_inj]

/-- With pieces in the rows `c`, one before column `n` attacks its row `y` by this move. -/
def Taken (c : Nat → Int) (m : Move) (n : Nat) (y : Int) : Prop := ∃ x < n, m.Hits x (c x) n y

def Front.mask (f : Front) : Move → Nat
  | .row => f.rows
  | .diagonal => f.diagonals
  | .antidiagonal => f.antidiagonals
  | .leap l => f.leap l

/-- What a cell asks holds, if `attacked m i` says that move `m` attacks its square `i`. -/
structure Cell.Met (c : Cell) (r : Rule) (attacked : Move → Nat → Prop) : Prop where
  piece : ∀ i, c.piece.testBit i → ∀ m, r.Has m → ¬ attacked m i
  need : ∀ i, c.need.testBit i → c.held.testBit i ∨ ∃ m, r.Has m ∧ attacked m i
  rowEdge : ∀ i, c.rowEdge.testBit i → attacked .row i
  diagonalEdge : ∀ i, c.diagonalEdge.testBit i → attacked .diagonal i

@[simp] theorem testBit_square {y : Int} {i : Nat} : (square y).testBit i ↔ y = i := by
  unfold square; split <;> simp [Nat.one_shiftLeft, Nat.testBit_two_pow] <;> omega

@[simp] theorem testBit_squaresBelow {y : Int} {i : Nat} : (squaresBelow y).testBit i ↔ i < y := by
  simp [squaresBelow, Nat.one_shiftLeft]

@[simp] theorem testBit_union {mask : Nat → Nat} {v i : Nat} :
    (union mask v).testBit i ↔ ∃ u < v, (mask u).testBit i := by
  induction v <;> simp [union, Nat.exists_lt_succ_right, *]

theorem Front.testBit_attacked {f : Front} {r : Rule} {i : Nat} :
    (f.attacked r).testBit i ↔ ∃ m, r.Has m ∧ (f.mask m).testBit i := by
  have fold (leaps : List (Nat × Int)) (mask : Nat) :
      (leaps.foldl (fun mask l => mask ||| f.leap l) mask).testBit i ↔
        mask.testBit i ∨ ∃ l ∈ leaps, (f.leap l).testBit i := by
    induction leaps generalizing mask <;> simp [or_assoc, -Prod.exists, *]
  rw [attacked, fold, exists_move]
  cases r.greedy <;> simp [mask, or_assoc]

theorem Front.met_of_admits {f : Front} {r : Rule} {c : Cell} (h : f.admits r c) :
    c.Met r fun m i => (f.mask m).testBit i := by
  simp only [admits, Bool.and_eq_true, beq_iff_eq] at h
  obtain ⟨⟨⟨piece, need⟩, row⟩, diagonal⟩ := h
  refine ⟨fun i hi m has hit => ?_, fun i hi => ?_, fun i hi => ?_, fun i hi => ?_⟩
  · simpa [hi, testBit_attacked.2 ⟨m, has, hit⟩] using congrArg (·.testBit i) piece
  · simpa [hi, testBit_attacked, or_comm] using congrArg (·.testBit i) need
  · simpa [hi, mask] using congrArg (·.testBit i) row
  · simpa [hi, mask] using congrArg (·.testBit i) diagonal

end GreedyQueens.Rule
