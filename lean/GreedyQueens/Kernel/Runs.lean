import GreedyQueens.Kernel.Loops
import GreedyQueens.Rule.Proof.Cover
import GreedyQueens.Rule.Proof.Run
/-! The tests of a run, written for the kernel, and proofs that they are the checker's own. -/
namespace GreedyQueens.Kernel
open Rule
noncomputable section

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
def cellOf (B v : Nat) (upper : Bool) (width : Nat) (claims : List Placement) : Cell :=
  bandCell B v upper ⟨List.replicate width 0, claims⟩

def cell (A : Automaton) (B v : Nat) (upper : Bool) (u : Nat) : Cell :=
  (A.state u).rec fun children claims => force (length children) fun width =>
    let c := cellOf B v upper width claims
    force c.step fun step => force c.piece fun piece => force c.need fun need => force c.held fun held =>
    force c.rowEdge fun rowEdge => force c.diagonalEdge fun diagonalEdge => ⟨step, piece, need, held, rowEdge, diagonalEdge⟩

theorem cell_eq (A : Automaton) (B v : Nat) (upper : Bool) : cell A B v upper = fun u => bandCell B v upper (A.state u) := by
  funext u
  rw [cell]
  obtain ⟨children, claims⟩ := A.state u
  simp only [force_eq, length_eq, cellOf, bandCell, height, Column.row, State.claim, List.length_replicate]
  rfl

def lines (cell : Nat → Cell) (slope : Nat) (states : List Nat) : Nat :=
  states.rec 0 fun u _ rest => (cell u).rec fun step piece _ _ _ _ => piece.lor (rest.shiftLeft (step.add slope))

theorem lines_eq (cell : Nat → Cell) (slope : Nat) (states : List Nat) : lines cell slope states = Rule.lines cell slope states := by
  induction states with
  | nil => rfl
  | cons u rest ih => rw [Rule.lines, ← ih]; rfl

def leapMask (up : Nat) (before : List Cell) : (down k : Nat) → Nat :=
  before.rec (fun _ _ => 0) fun c _ rest down k => c.rec fun step piece _ _ _ _ =>
    Bool.rec (rest (down.add step) (k.sub 1)) ((piece.shiftLeft up).shiftRight (down.add step)) (k.beq 1)

theorem leapMask_eq (up down k : Nat) (before : List Cell) : leapMask up before down k = Rule.leapMask up down k before := by
  induction before generalizing down k with
  | nil => simp [leapMask, Rule.leapMask]
  | cons c rest ih =>
    match k with
    | 0 => exact (ih (down + c.step) 0).trans (by simp [Rule.leapMask])
    | 1 => rfl
    | k + 2 => exact ih (down + c.step) (k + 1)

/-- Adds the squares that leaps attack to a mask. -/
def withLeaps (before : List Cell) (leaps : List (Nat × Int)) : Nat → Nat :=
  leaps.rec (fun mask => mask) fun l _ rest mask => rest (mask.lor (leapMask l.2.toNat before (-l.2).toNat l.1))

theorem withLeaps_eq (f : Front) (leaps : List (Nat × Int)) (mask : Nat) :
    withLeaps f.before leaps mask = leaps.foldl (fun mask l => mask ||| f.leap l) mask := by
  induction leaps generalizing mask with
  | nil => rfl
  | cons l rest ih => rw [List.foldl_cons, ← ih, Front.leap, ← leapMask_eq]; rfl

/-- A function of a front's rows, diagonals, antidiagonals and cells before. -/
abbrev OnFront (α : Type) := Nat → Nat → Nat → List Cell → α

abbrev OnFront.at {α : Type} (g : OnFront α) (f : Front) : α := g f.rows f.diagonals f.antidiagonals f.before

/-- The rule is looked at once, so a rule does not pay in every column for moves that it has not. -/
def attacked (r : Rule) : OnFront Nat :=
  r.leaps.rec (r.greedy.rec (fun rows diagonals _ _ => rows.lor diagonals) fun rows diagonals antidiagonals _ =>
      (rows.lor diagonals).lor antidiagonals)
    fun _ _ _ rows diagonals antidiagonals before =>
      withLeaps before r.leaps ((rows.lor diagonals).lor (r.greedy.rec 0 antidiagonals))

theorem attacked_eq (r : Rule) (f : Front) : (attacked r).at f = f.attacked r := by
  obtain ⟨greedy, leaps, _, _⟩ := r
  rw [Front.attacked, ← withLeaps_eq]
  cases leaps <;> cases greedy <;> first | exact (Nat.or_zero _).symm | rfl

def skip (cell : Nat → Cell) (states : List Nat) (next : OnFront Bool) : OnFront Bool :=
  states.rec next fun u _ rest rows diagonals antidiagonals before => (cell u).rec fun step piece _ _ _ _ =>
    rest ((rows.lor piece).shiftRight step) ((Nat.mul 2 (diagonals.lor piece)).shiftRight step)
      ((antidiagonals.lor piece).shiftRight step.succ) (cell u :: before)

def sweep (attacks : OnFront Nat) (cell : Nat → Cell) (states : List Nat) : OnFront Bool :=
  states.rec (fun _ _ _ _ => true) fun u _ rest rows diagonals antidiagonals before =>
    (cell u).rec fun step piece need held rowEdge diagonalEdge =>
      let attacked := attacks rows diagonals antidiagonals before
      Bool.rec false (Bool.rec false (Bool.rec false (Bool.rec false
        (rest ((rows.lor piece).shiftRight step) ((Nat.mul 2 (diagonals.lor piece)).shiftRight step)
          ((antidiagonals.lor piece).shiftRight step.succ) (cell u :: before))
        ((diagonals.land diagonalEdge).beq diagonalEdge)) ((rows.land rowEdge).beq rowEdge))
        (((attacked.lor held).land need).beq need)) ((attacked.land piece).beq 0)

theorem skip_eq (cell : Nat → Cell) (states : List Nat) (next : OnFront Bool) (f : Front) :
    (skip cell states next).at f = next.at (states.foldl (·.advance <| cell ·) f) := by
  induction states generalizing f with
  | nil => rfl
  | cons u rest ih => exact ih (f.advance (cell u))

theorem sweep_sound {r : Rule} {cell : Nat → Cell} {states : List Nat} {f : Front}
    (h : (sweep (attacked r) cell states).at f) : Rule.sweep r cell f states := by
  induction states generalizing f with
  | nil => rfl
  | cons u rest ih =>
    have ⟨piece, need, row, diagonal, later⟩ : f.attacked r &&& (cell u).piece = 0 ∧
        (f.attacked r ||| (cell u).held) &&& (cell u).need = (cell u).need ∧
        f.rows &&& (cell u).rowEdge = (cell u).rowEdge ∧ f.diagonals &&& (cell u).diagonalEdge = (cell u).diagonalEdge ∧
        (sweep (attacked r) cell rest).at (f.advance (cell u)) := by
      simp only [← attacked_eq, ← Nat.beq_eq, ← Bool.and_eq_true, ← rec_eq_and]; exact h
    have absorb (a b c : Nat) : (a &&& c ||| b) &&& c = (a ||| b) &&& c := Nat.eq_of_testBit_eq fun i => by
      simp only [Nat.testBit_and, Nat.testBit_or]; cases c.testBit i <;> simp
    simp [Rule.sweep, Front.admits, piece, need, row, diagonal, absorb, ih later]

def runPasses (r : Rule) (A : Automaton) (B v left right code length : Nat) : Bool :=
  let run := unpack length code
  let margin := down A (down A (unpack left code))
  let tested := down A (down A (unpack (length - left - right) (code >>> (16 * left))))
  let upper := cell A B v true
  let lower := cell A B v false
  left + right ≤ length && skip upper margin (sweep (attacked r) upper tested) 0 0 0 [] &&
    skip lower margin (sweep (attacked r) lower tested) (lines upper 0 run) 0
      (bif r.greedy then lines upper 1 (down A run) else 0) []

theorem runPasses_sound {r : Rule} {A : Automaton} {f : Frame} {v code length : Nat}
    (h : runPasses r A f.B v f.left f.right code length) : RunPasses r A f v (Rule.unpack code length) := by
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
    obtain ⟨run, short, inside, same, later⟩ := h
    exact ⟨⟨⟨⟨run, short⟩, inside⟩, same⟩, ih later⟩

/-- All the tests of run `j`. -/
def runFits (r : Rule) (A : Automaton) (f : Frame) (c : Cover) (j : Nat) : Bool :=
  force f.B fun B => force f.left fun left => force f.right fun right => force f.width fun width =>
    force (c.run j).code fun code => force (c.run j).length fun size =>
      let children := down A (unpack size code)
      c.grounded j && spells c width (c.run j).parts (pack children) (length children) &&
        countDown (fun v => runPasses r A B v left right code size) (r.value + 1)

structure RunFits (r : Rule) (A : Automaton) (f : Frame) (c : Cover) (j : Nat) : Prop where
  grounded : c.grounded j
  continues : c.continues A f (c.run j)
  passes : ∀ v ≤ r.value, RunPasses r A f v (c.run j).states

theorem runFits_sound {r : Rule} {A : Automaton} {f : Frame} {c : Cover} {j : Nat} (h : runFits r A f c j) :
    RunFits r A f c j := by
  simp only [runFits, force_eq, Bool.and_eq_true, unpack_eq, down_eq, pack_eq, length_eq, countDown_iff] at h
  obtain ⟨⟨grounded, spelt⟩, layers⟩ := h
  exact ⟨grounded, by rw [Cover.continues, packThrees_eq]; exact spells_sound spelt,
    fun v layer => runPasses_sound (layers v (Nat.lt_succ_of_le layer))⟩

end
end GreedyQueens.Kernel
