import GreedyQueens.Game.Layers
import GreedyQueens.Kernel.States
import GreedyQueens.Kernel.Table
import GreedyQueens.Ranges.PackedSound
import GreedyQueens.Rule.Soundness
/-!
`Solves` by the kernel alone, for `claim` and for the files that `queens export --to lean` writes, which import this one.
The kernel decides `Start`, `Stated` and each `Chunk`, and gives its memory back after each. Together they are the
hypotheses of the checker's own soundness proof (`Passes.tested`), and so the automaton solves the rule (`Passes.solves`).
-/
namespace GreedyQueens.Kernel
open Rule Ranges

/-- What spares the kernel every search. Nothing in it is trusted. -/
structure Hints where
  frame : Frame
  cover : Cover
  /-- An earlier parent of each state but 0, in 16 bits each. -/
  parents : Nat
  ranges : Packed
  /-- One for each layer. -/
  ends : List Ends

def Hints.endsOf (h : Hints) (v : Nat) : Ends := h.ends.getD v ⟨0, 0, 0, 0⟩

variable (r : Rule) (A : Automaton) (h : Hints)

/-- The tests that are not made state by state or run by run. -/
structure Start : Prop where
  size : 0 < A.size ∧ A.size ≤ 65536
  root : (A.state 0).children[0]? = some 0
  /-- An automaton without states leaves the offsets to the chunks. -/
  frame : h.frame.Fits r { A with size := 0 }
  columns : ∀ v ≤ r.value, startPasses r A h.frame v
  rooted : h.cover.rooted A h.frame

instance : Decidable (Start r A h) :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ _ ∧ _) ⟨fun ⟨size, root, frame, columns, rooted⟩ => { size, root, frame, columns, rooted },
    fun s => ⟨s.size, s.root, s.frame, s.columns, s.rooted⟩⟩

/-- The constants that are stated are those of the hints. -/
structure Stated (constants : List Constants) : Prop where
  length : constants.length = r.value + 1
  framed : h.ranges.Framed
  same : ∀ v, ∀ lt : v < constants.length, (h.endsOf v).Sided A v ∧ (h.ranges.constants A v (h.endsOf v)).Same constants[v]

instance (constants : List Constants) : Decidable (Stated r A h constants) :=
  decidable_of_iff (_ ∧ _ ∧ _) ⟨fun ⟨length, framed, same⟩ => { length, framed, same }, fun s => ⟨s.length, s.framed, s.same⟩⟩

noncomputable def statePasses (u : Nat) : Bool :=
  stateFits r A h.frame.B h.parents u && h.ranges.stateSolves A u &&
    countDown (fun v => h.ranges.stateWithin A v (h.endsOf v) u) (r.value + 1)

/-- The states and the runs whose numbers are `i` modulo `chunks` pass their tests. -/
def Chunk (chunks i : Nat) : Prop :=
  share (statePasses r A h) A.size chunks i ∧ share (runFits r A h.frame h.cover) h.cover.size chunks i

noncomputable instance (chunks i : Nat) : Decidable (Chunk r A h chunks i) := inferInstanceAs (Decidable (_ ∧ _))

/-- The start passes, and so do the first so many chunks. -/
inductive Passes (chunks : Nat) : Nat → Prop where
  | start : Start r A h → Passes chunks 0
  | next {i : Nat} : Passes chunks i → Chunk r A h chunks i → Passes chunks (i + 1)

namespace Passes
variable {r A h} {chunks i : Nat}

theorem started (passes : Passes r A h chunks i) : Start r A h := by induction passes <;> assumption

theorem chunk (passes : Passes r A h chunks i) : ∀ j < i, Chunk r A h chunks j := by
  induction passes with
  | start => nofun
  | next _ last earlier => exact Nat.forall_lt_succ_right.2 ⟨earlier, last⟩

variable (passes : Passes r A h (chunks + 1) (chunks + 1))
include passes

theorem states {u : Nat} (lt : u < A.size) : StateFits r A h.frame.B u ∧
    h.ranges.stateSolves A u ∧ ∀ v ≤ r.value, h.ranges.stateWithin A v (h.endsOf v) u := by
  have := of_shares chunks.succ_pos (fun i lt => (passes.chunk i lt).1) u lt
  simp only [statePasses, Bool.and_eq_true, countDown_iff, Nat.lt_succ_iff, and_assoc] at this
  exact this.imp_left stateFits_sound

/-- The hypothesis of the checker's soundness proof. -/
theorem tested : Tested r A h.frame h.cover :=
  have start := passes.started
  have state (u : Nat) (lt : u < A.size) := (passes.states lt).1
  have run (j : Nat) (lt : j < h.cover.size) :=
    runFits_sound (of_shares chunks.succ_pos (fun i lt => (passes.chunk i lt).2) j lt)
  { shape := ⟨start.size.1, start.root, fun u lt => (state u lt).width_eq, fun u lt => (state u lt).child,
      fun u lt => (state u lt).reached⟩
    fits := { start.frame with
      offsets := fun u hu v hv => (state u (List.mem_range.1 hu)).offsets v (Nat.le_of_lt_succ (List.mem_range.1 hv)) }
    values := fun u lt => (state u lt).values
    start := start.columns
    closed := ⟨start.size.2, start.rooted, fun j lt => (run j lt).grounded, fun j lt => (run j lt).continues⟩
    runs := fun v layer j lt => (run j lt).passes v layer }

/-- If all the chunks pass, the automaton solves the rule, with the constants that are stated. -/
theorem solves {constants : List Constants} (stated : Stated r A h constants) : Solves r A constants :=
  passes.tested.solves stated.length fun v layer => by
    have lt : v < constants.length := by have := stated.length; omega
    have ranges (u : Nat) (lt : u < A.size) := (passes.states lt).2
    obtain ⟨sided, same⟩ := stated.same v lt
    rw [List.getElem?_eq_getElem lt]
    exact Packed.areConstants passes.tested.shape stated.framed sided (fun u lt => (ranges u lt).1)
      (fun u lt => (ranges u lt).2 v layer) same

end Passes

/-- info: 'GreedyQueens.Kernel.Passes.solves' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms Passes.solves

end GreedyQueens.Kernel
