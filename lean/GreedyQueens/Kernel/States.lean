import GreedyQueens.Kernel.Runs
/-! The tests of one state, written for the kernel: its part of the shape, and its claims. -/
namespace GreedyQueens.Kernel
noncomputable section

variable {r : Rule} {A : Automaton} {B parents u : Nat}

def childFits (A : Automaton) (t v : Nat) : Bool := v.succ.ble A.size && ((length (A.state v).children).add t).beq 2

/-- `parents` names an earlier parent of each state but 0, in 16 bits each. -/
def shapeFits (A : Automaton) (parents u : Nat) : Bool :=
  (match (A.state u).children with
    | [v] => childFits A 0 v
    | [v, w] => childFits A 0 v && childFits A 1 w
    | _ => false) &&
  force ((parents.shiftRight (Nat.mul 16 u)).mod 65536) fun parent =>
    u.beq 0 || parent.succ.ble u && (A.state parent).children.any u.beq

structure ShapeFits (A : Automaton) (u : Nat) : Prop where
  width_eq : A.width u = 1 ∨ A.width u = 2
  child : ∀ t v, (A.state u).children[t]? = some v → v < A.size ∧ A.width v + t = 2
  reached : 0 < u → ∃ parent < u, u ∈ (A.state parent).children

theorem shapeFits_sound (h : shapeFits A parents u) : ShapeFits A u := by
  simp only [shapeFits, force_eq, Bool.and_eq_true, Bool.or_eq_true, Nat.beq_eq, Nat.ble_eq, List.any_eq_true] at h
  obtain ⟨children, parent⟩ := h
  have child {t v : Nat} (h : childFits A t v) : v < A.size ∧ A.width v + t = 2 := by
    simpa only [childFits, length_eq, Bool.and_eq_true, Nat.ble_eq, Nat.beq_eq] using! h
  refine ⟨?_, fun t v edge => child ?_, fun pos => ?_⟩
  · split at children <;> simp_all [Automaton.width]
  · split at children <;> rcases t with _ | _ | t <;> simp_all
  · obtain ⟨earlier, _, mem, rfl⟩ := parent.resolve_left (by omega)
    exact ⟨_, earlier, mem⟩

/-- The offsets are at most `B`, and no two layers make the same claim. Few lists of claims are different. -/
def claimsFit (r : Rule) (B : Nat) (claims : List Placement) : Bool :=
  ∀ v ≤ r.value, ((State.mk [] claims).claim v).offset.natAbs ≤ B ∧
    ∀ u < v, (State.mk [] claims).claim u ≠ (State.mk [] claims).claim v

def stateFits (r : Rule) (A : Automaton) (B parents u : Nat) : Bool :=
  shapeFits A parents u && (A.state u).rec fun _ claims => claimsFit r B claims

structure StateFits (r : Rule) (A : Automaton) (B u : Nat) : Prop extends ShapeFits A u where
  offsets : ∀ v ≤ r.value, ((A.state u).claim v).offset.natAbs ≤ B
  values : ∀ v ≤ r.value, ∀ lower < v, (A.state u).claim lower ≠ (A.state u).claim v

theorem stateFits_sound (h : stateFits r A B parents u) : StateFits r A B u := by
  obtain ⟨shape, claims⟩ := Bool.and_eq_true_iff.1 h
  have claims := of_decide_eq_true (show claimsFit r B (A.state u).claims from claims)
  exact ⟨shapeFits_sound shape, fun v layer => (claims v layer).1, fun v layer => (claims v layer).2⟩

end
end GreedyQueens.Kernel
