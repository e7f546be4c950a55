import GreedyQueens.Rule.Proof.Settled
import GreedyQueens.Sides.Text
/-!
That a pattern never occurs in the sides that an automaton gives. The descendants of a column, so many levels down, are a
*block*, whose sides depend on the column's state alone. If every block is longer than a pattern, each occurrence lies
within the blocks of two neighbours. So it is enough to search those of each pair of states that can be neighbours (`never_of_absent`).
-/
namespace GreedyQueens.Sides
open Kernel
noncomputable section

variable (A : Automaton) (followers : Nat → List Nat) (level : Nat)

def block : Nat → Text :=
  level.rec (fun u => bif ((A.state u).claim 0).upper then ⟨1, 0, 1⟩ else ⟨0, 1, 1⟩) fun _ below u =>
    match (A.state u).children with
    | [v] => below v
    | [v, w] => (below v).append (below w)
    | _ => ⟨0, 0, 0⟩

/-- The neighbours among the children of `u` and of its followers are listed as followers. -/
def listsBelow (u : Nat) : Bool :=
  let across (last : Nat) := (followers u).all fun next => (followers last).any ((A.state next).children.headD 0).beq
  match (A.state u).children with
  | [v] => across v
  | [v, w] => (followers v).any w.beq && across w
  | _ => false

def pairsOf (u : Nat) : Text :=
  (followers u).foldr (fun v others => (((block A level u).append (block A level v)).append ⟨0, 0, 1⟩).append others) ⟨0, 0, 0⟩

/-- The blocks of each pair that begins with one of 2^`depth` states, from a given one on, with a blank after each pair. -/
def pairs (depth : Nat) : Nat → Text :=
  depth.rec (fun u => bif u.blt A.size then pairsOf A followers level u else ⟨0, 0, 0⟩) fun depth half u =>
    (half u).append (force (u + 2 ^ depth) half)

/-- `followers` is a hint: for each state, those that can come next. -/
def absent (patterns : List Pattern) : Bool :=
  force ((patterns.map span).max?.getD 0) fun longest =>
    share (fun u => listsBelow A followers u && longest.blt (block A level u).length) A.size 1 0 &&
    (pairs A followers level (A.size.log2 + 1) 0).rec fun upper lower length =>
      patterns.all fun pattern => (Text.find ⟨upper, lower, length⟩ pattern).beq 0

/-- The first column of the block of a column. -/
def descendant : Nat → Nat → Nat
  | 0, n => n
  | level + 1, n => descendant level (A.s n)

variable {A followers level}

theorem shows_pairs {side : Nat → Bool} {u v a b : Nat} (lt : u < A.size) (mem : v ∈ followers u)
    (shows : ((block A level u).append (block A level v)).Shows side 0 a b) {depth first : Nat}
    (low : first ≤ u) (high : u < first + 2 ^ depth) : ∃ i, (pairs A followers level depth first).Shows side i a b := by
  induction depth generalizing first with
  | zero =>
    obtain rfl : first = u := by omega
    show ∃ i, (bif first.blt A.size then pairsOf A followers level first else ⟨0, 0, 0⟩).Shows side i a b
    rw [Nat.blt_eq.mpr lt, cond_true, pairsOf]
    generalize followers first = list at mem
    induction mem with
    | head => rw [List.foldr_cons]; exact ⟨0, shows.left.left⟩
    | tail _ _ ih => rw [List.foldr_cons]; exact ih.elim fun _ h => ⟨_, h.right⟩
  | succ depth ih =>
    show ∃ i, ((pairs A followers level depth first).append (pairs A followers level depth (first + 2 ^ depth))).Shows side i a b
    by_cases early : u < first + 2 ^ depth
    · exact (ih low early).imp fun _ h => h.left
    · exact (ih (first := first + 2 ^ depth) (by omega) (by omega)).elim fun _ h => ⟨_, h.right⟩

variable (shape : A.Shape)
include shape

theorem children_cases (n : Nat) :
    (A.state (A.stateOf n)).children = [A.stateOf (A.s n)] ∧ A.s (n + 1) = A.s n + 1 ∨
    (A.state (A.stateOf n)).children = [A.stateOf (A.s n), A.stateOf (A.s n + 1)] ∧ A.s (n + 1) = A.s n + 1 + 1 := by
  rw [shape.children_eq, A.s_succ]
  rcases shape.width_eq _ (shape.stateOf_lt n) with width | width <;> simp [width, A.run_succ]

theorem spells_block (n : Nat) :
    (block A level (A.stateOf n)).Spells (A.upper 0) (descendant A level n) (descendant A level (n + 1)) := by
  induction level generalizing n with
  | zero =>
    show Text.Spells _ (bif A.upper 0 n then _ else _) n (n + 1)
    cases side : A.upper 0 n <;> refine ⟨rfl, fun j lt => ?_⟩ <;> simp [show j = 0 by omega, side, Text.mask]
  | succ level ih =>
    rcases children_cases shape n with ⟨children, next⟩ | ⟨children, next⟩ <;> simp only [block, descendant, children, next]
    · exact ih _
    · exact (ih _).append (ih _)

/-- Neighbouring columns are the children of one column, or of neighbours. -/
theorem next_mem_followers (closed : ∀ u < A.size, listsBelow A followers u) (n : Nat) :
    A.stateOf (n + 1) ∈ followers (A.stateOf n) := by
  induction n using Nat.strongRecOn with
  | ind n ih =>
    have listed := closed _ (shape.stateOf_lt (A.p n))
    have spec := shape.p_spec n
    have head : (A.state (A.stateOf (A.p n + 1))).children.headD 0 = A.stateOf (A.s (A.p n + 1)) := by
      rcases children_cases shape (A.p n + 1) with h | h <;> rw [h.1] <;> rfl
    have parents (last : n + 1 = A.s (A.p n + 1)) := ih _ <| shape.p_lt (n := n) <| Nat.pos_of_ne_zero fun zero => by
      subst zero
      have := shape.s_step 0
      have : A.t 0 = 0 := shape.t_s 0
      have : 0 + 1 = A.s (0 + 1) := last
      have := A.s_zero
      omega
    have any (x : Nat) (list : List Nat) : list.any x.beq ↔ x ∈ list := by simp
    rcases children_cases shape (A.p n) with ⟨children, next⟩ | ⟨children, next⟩ <;>
      simp only [listsBelow, children, Bool.and_eq_true, List.all_eq_true, any] at listed
    · have := listed _ (parents (by omega))
      rwa [head, next, show A.s (A.p n) = n by omega] at this
    by_cases first : A.s (A.p n) = n
    · exact first ▸ listed.1
    · have := listed.2 _ (parents (by omega))
      rwa [head, next, show A.s (A.p n) + 1 = n by omega] at this

/-- The procedure is sound. -/
theorem never_of_absent {patterns : List Pattern} (h : absent A followers level patterns) {pattern : Pattern}
    (mem : pattern ∈ patterns) : Never (A.upper 0) pattern := fun a occurs => by
  obtain ⟨states, missing⟩ := Bool.and_eq_true_iff.1 h
  have states := of_shares Nat.one_pos (Nat.forall_lt_succ_right.2 ⟨nofun, states⟩)
  simp only [Bool.and_eq_true, Nat.blt_eq] at states
  have long (n : Nat) : descendant A level n + span pattern < descendant A level (n + 1) := by
    rw [← (spells_block shape n).length]
    exact Nat.add_lt_add_left (Nat.lt_of_le_of_lt (List.le_max?_getD_of_mem (List.mem_map_of_mem mem))
      (states _ (shape.stateOf_lt n)).2) _
  have origin (level : Nat) : descendant A level 0 = 0 := by induction level <;> simp [descendant, *]
  obtain ⟨n, low, high⟩ := exists_piece (cut := descendant A level) (fun n => by have := long n; omega) (n := a) (by simp [origin])
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le low
  obtain ⟨i, shows⟩ := shows_pairs (shape.stateOf_lt n) (next_mem_followers shape (fun u lt => (states u lt).1) n)
    ((spells_block (level := level) shape n).append (spells_block shape (n + 1))).shows (depth := A.size.log2 + 1) (Nat.zero_le _)
    (by have := shape.stateOf_lt n; have := A.size.lt_log2_self; omega)
  have found := Text.testBit_find (shows.drop k) (by have := long (n + 1); omega) occurs
  have none : (pairs A followers level (A.size.log2 + 1) 0).find pattern = 0 :=
    Nat.eq_of_beq_eq_true (List.all_eq_true.1 missing pattern mem)
  simp [none] at found

end
end GreedyQueens.Sides
