import GreedyQueens.Rule.Certificate
import GreedyQueens.Rule.Proof.Cover
import GreedyQueens.Rule.Proof.Run
/-!
The tests of a run, written for the kernel, and proofs that they are the checker's own.
The kernel is far quicker with bare recursors and the bare operations of `Nat`. It evaluates lazily and remembers
the value of each term, so whatever is looked up by a literal is worked out once.
-/
namespace GreedyQueens.Queens.Fast
open Rule
noncomputable section

/-- `next n`, with `n` evaluated first. -/
def force {α : Type} (n : Nat) (next : Nat → α) : α := (Nat.add n 1).rec (next 0) fun m _ => next m

@[simp] theorem force_eq {α : Type} (n : Nat) (next : Nat → α) : force n next = next n := rfl

@[simp] theorem rec_eq_and (a b : Bool) : (Bool.rec false b a : Bool) = (a && b) := by cases a <;> rfl

def unpack (length : Nat) : Nat → List Nat :=
  length.rec (fun _ => []) fun _ rest code => force (code.mod 65536) fun u => u :: rest (code.shiftRight 16)

def pack (states : List Nat) : Nat := states.rec 0 fun u _ rest => u.add (Nat.mul 65536 rest)

def length (states : List Nat) : Nat := states.rec 0 fun _ _ rest => rest.succ

def down (A : Automaton) (states : List Nat) : List Nat :=
  states.rec [] fun u _ rest => (A.state u).children.rec rest fun v _ more => v :: more

theorem unpack_eq (length code : Nat) : unpack length code = Rule.unpack code length := by
  induction length generalizing code with
  | zero => rfl
  | succ k ih => exact congrArg (_ :: ·) (ih _)

theorem pack_eq (states : List Nat) : pack states = Rule.pack states := by
  induction states with
  | nil => rfl
  | cons u rest ih => rw [Rule.pack, ← ih]; rfl

theorem length_eq (states : List Nat) : length states = states.length := by
  induction states with
  | nil => rfl
  | cons u rest ih => exact congrArg Nat.succ ih

theorem down_eq (A : Automaton) (states : List Nat) : down A states = A.down states := by
  induction states with
  | nil => rfl
  | cons u rest ih =>
    rw [Automaton.down, List.flatMap_cons, ← Automaton.down, ← ih]
    show ((A.state u).children.rec (down A rest) fun v _ more => v :: more : List Nat) = _
    clear ih
    induction (A.state u).children <;> simp [*]

/-- A cell depends only on a state's claims and its number of children, and so few are different. -/
def cellOf (B : Nat) (upper : Bool) (width : Nat) (claims : List Placement) : Cell :=
  bandCell B 0 upper ⟨List.replicate width 0, claims⟩

def cell (A : Automaton) (B : Nat) (upper : Bool) (u : Nat) : Cell :=
  (A.state u).rec fun children claims => force (length children) fun width =>
    let c := cellOf B upper width claims
    force c.step fun step => force c.piece fun piece => force c.need fun need =>
    force c.rowEdge fun rowEdge => force c.diagonalEdge fun diagonalEdge => ⟨step, piece, need, 0, rowEdge, diagonalEdge⟩

theorem cell_eq (A : Automaton) (B : Nat) (upper : Bool) : cell A B upper = fun u => bandCell B 0 upper (A.state u) := by
  funext u
  rw [cell]
  obtain ⟨children, claims⟩ := A.state u
  simp only [force_eq, length_eq, cellOf, bandCell, height, Column.row, State.claim, List.length_replicate, union]
  rfl

def lines (cell : Nat → Cell) (slope : Nat) (states : List Nat) : Nat :=
  states.rec 0 fun u _ rest => (cell u).rec fun step piece _ _ _ _ => piece.lor (rest.shiftLeft (step.add slope))

theorem lines_eq (cell : Nat → Cell) (slope : Nat) (states : List Nat) : lines cell slope states = Rule.lines cell slope states := by
  induction states with
  | nil => rfl
  | cons u rest ih => rw [Rule.lines, ← ih]; rfl

/-- A test of a front's rows, diagonals and antidiagonals. -/
abbrev Test := Nat → Nat → Nat → Bool

def skip (cell : Nat → Cell) (states : List Nat) (next : Test) : Test :=
  states.rec next fun u _ rest rows diagonals antidiagonals => (cell u).rec fun step piece _ _ _ _ =>
    rest ((rows.lor piece).shiftRight step) ((Nat.mul 2 (diagonals.lor piece)).shiftRight step)
      ((antidiagonals.lor piece).shiftRight step.succ)

def sweep (cell : Nat → Cell) (states : List Nat) : Test :=
  states.rec (fun _ _ _ => true) fun u _ rest rows diagonals antidiagonals =>
    (cell u).rec fun step piece need _ rowEdge diagonalEdge =>
      let attacked := (rows.lor diagonals).lor antidiagonals
      Bool.rec false (Bool.rec false (Bool.rec false (Bool.rec false
        (rest ((rows.lor piece).shiftRight step) ((Nat.mul 2 (diagonals.lor piece)).shiftRight step)
          ((antidiagonals.lor piece).shiftRight step.succ))
        ((diagonals.land diagonalEdge).beq diagonalEdge)) ((rows.land rowEdge).beq rowEdge))
        ((attacked.land need).beq need)) ((attacked.land piece).beq 0)

theorem skip_eq (cell : Nat → Cell) (states : List Nat) (next : Test) (f : Front) :
    skip cell states next f.rows f.diagonals f.antidiagonals =
      (fun g : Front => next g.rows g.diagonals g.antidiagonals) (states.foldl (·.advance <| cell ·) f) := by
  induction states generalizing f with
  | nil => rfl
  | cons u rest ih => exact ih (f.advance (cell u))

theorem sweep_sound {cell : Nat → Cell} {states : List Nat} {f : Front}
    (h : sweep cell states f.rows f.diagonals f.antidiagonals) : Rule.sweep queens cell f states := by
  induction states generalizing f with
  | nil => rfl
  | cons u rest ih =>
    have ⟨piece, need, row, diagonal, later⟩ : f.attacked queens &&& (cell u).piece = 0 ∧
        f.attacked queens &&& (cell u).need = (cell u).need ∧ f.rows &&& (cell u).rowEdge = (cell u).rowEdge ∧
        f.diagonals &&& (cell u).diagonalEdge = (cell u).diagonalEdge ∧
        (fun g : Front => sweep cell rest g.rows g.diagonals g.antidiagonals) (f.advance (cell u)) := by
      simp only [← Nat.beq_eq, ← Bool.and_eq_true, ← rec_eq_and]; exact h
    have absorb (a b : Nat) : (a ||| b) &&& a = a := Nat.eq_of_testBit_eq (by simp +contextual)
    simp [Rule.sweep, Front.admits, piece, need, row, diagonal, absorb, ih later]

def runPasses (A : Automaton) (B left right code length : Nat) : Bool :=
  let run := unpack length code
  let margin := down A (down A (unpack left code))
  let tested := down A (down A (unpack (length - left - right) (code >>> (16 * left))))
  left + right ≤ length && skip (cell A B true) margin (sweep (cell A B true) tested) 0 0 0 &&
    skip (cell A B false) margin (sweep (cell A B false) tested)
      (lines (cell A B true) 0 run) 0 (lines (cell A B true) 1 (down A run))

theorem runPasses_sound {A : Automaton} {f : Frame} {code length : Nat} (h : runPasses A f.B f.left f.right code length) :
    RunPasses queens A f 0 (Rule.unpack code length) := by
  simp only [runPasses, unpack_eq, down_eq, cell_eq, lines_eq, Bool.and_eq_true, decide_eq_true_eq] at h
  obtain ⟨⟨long, upper⟩, lower⟩ := h
  have margin : (Rule.unpack code length).take f.left = Rule.unpack code f.left := by
    rw [show length = f.left + (length - f.left) by omega, unpack_add, List.take_left' (by simp)]
  have tested : ((Rule.unpack code length).drop f.left).take (length - f.left - f.right) =
      Rule.unpack (code >>> (16 * f.left)) (length - f.left - f.right) := by
    obtain ⟨k, rfl⟩ : ∃ k, length = f.left + (k + f.right) := ⟨length - f.left - f.right, by omega⟩
    rw [unpack_add, List.drop_left' (by simp), unpack_add, Nat.add_sub_cancel_left, Nat.add_sub_cancel, List.take_left' (by simp)]
  simp only [RunPasses, Rule.runPasses, length_unpack, margin, tested, Bool.and_eq_true]
  exact ⟨sweep_sound ((skip_eq _ _ _ _).symm.trans upper), sweep_sound ((skip_eq _ _ _ _).symm.trans lower)⟩

def spells (c : Cover) (width : Nat) (parts : List Part) : Nat → Nat → Bool :=
  parts.rec (fun _ length => length.succ.ble width) fun p _ rest code length => p.rec fun j offset count =>
    force j fun j => force (Nat.pow 2 (Nat.mul 16 count)) fun modulus => force (count.succ.sub width) fun windows =>
      Bool.rec false (Bool.rec false (Bool.rec false (Bool.rec false
        (rest (code.shiftRight (Nat.mul 16 windows)) (length.sub windows))
        ((code.mod modulus).beq (((c.run j).code.shiftRight (Nat.mul 16 offset)).mod modulus)))
        ((offset.add count).ble (c.run j).length)) (count.ble length)) (j.succ.ble c.size)

theorem spells_sound {c : Cover} {width code length : Nat} {parts : List Part} (h : spells c width parts code length) :
    c.spells width code length parts := by
  induction parts generalizing code length with
  | nil => exact decide_eq_true (Nat.le_of_ble_eq_true h)
  | cons p rest ih =>
    simp only [spells, force_eq, rec_eq_and, Bool.and_eq_true, Nat.ble_eq, Nat.beq_eq] at h ih
    simp only [Cover.spells, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq]
    exact ⟨⟨⟨⟨h.1, h.2.1⟩, h.2.2.1⟩, h.2.2.2.1⟩, ih h.2.2.2.2⟩

/-- All the tests of `count` runs: numbers `first`, `first + stride`, and so on. -/
def runsPass (A : Automaton) (f : Frame) (c : Cover) (first stride count : Nat) : Bool :=
  force f.B fun B => force f.left fun left => force f.right fun right => force f.width fun width =>
    count.rec true fun k earlier => force (first + stride * k) fun j =>
      force (c.run j).code fun code => force (c.run j).length fun size =>
        let children := down A (unpack size code)
        c.grounded j && spells c width (c.run j).parts (pack children) (length children) &&
          runPasses A B left right code size && earlier

theorem runsPass_sound {A : Automaton} {f : Frame} {c : Cover} {first stride count i j : Nat}
    (h : runsPass A f c first stride count) (lt : i < count) (hj : j = first + stride * i) :
    c.grounded j ∧ c.continues A f (c.run j) ∧ RunPasses queens A f 0 (c.run j).states := by
  induction count with
  | zero => omega
  | succ k ih =>
    simp only [runsPass, force_eq, Bool.and_eq_true, unpack_eq, down_eq, pack_eq, length_eq] at h ih
    by_cases last : i = k
    · exact hj ▸ last ▸ ⟨h.1.1.1, by rw [Cover.continues, packThrees_eq]; exact spells_sound h.1.1.2, runPasses_sound h.1.2⟩
    · exact ih h.2 (by omega)

end
end GreedyQueens.Queens.Fast
