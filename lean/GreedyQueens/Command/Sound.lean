import GreedyQueens.Command.Verify
import GreedyQueens.Invariant.Soundness
import GreedyQueens.Rule.Soundness

/-! What a VERIFIED means. The command imports this file, so it cannot be built unless the proofs are checked. -/
namespace GreedyQueens.Command

/-- The certificate is the one in the decoded file, and the claim of its kind holds of it. -/
def Verified.Holds (value : Value) : Verified → Prop
  | .invariant c _ => readInvariant value = .ok c ∧ c.Claim
  | .rule c r => (readRule value = .ok c ∨ readAutomaton value = .ok c) ∧
    r.rule = c.rule ∧ Solves r.rule c.automaton r.constants

/-- From the decoded value to the rule and the constants that are printed. -/
theorem verify_sound {value : Value} {verified : Verified} (h : verify value = .ok verified) :
    verified.Holds value := by
  simp only [verify, bind_eq_ok] at h
  obtain ⟨⟨kind, version⟩, -, h⟩ := h
  split at h
  · simp at h
  next checker found =>
  split at h
  case isFalse => simp at h
  obtain ⟨_, _, listed, -⟩ := List.lookup_eq_some_iff.1 found
  have : (kind, checker) ∈ kinds := by simp [listed]
  simp only [kinds, List.mem_cons, Prod.mk.injEq, List.not_mem_nil, or_false] at this
  obtain ⟨-, rfl⟩ | ⟨-, rfl⟩ | ⟨-, rfl⟩ := this
  all_goals
    simp only [verifyInvariant, verifyRule, bind_eq_ok, pure_eq_ok] at h
    obtain ⟨c, read, r, checked, rfl⟩ := h
  · exact ⟨read, Invariant.sound checked⟩
  · exact ⟨.inr read, (Rule.check_sound checked).1, (Rule.check_sound checked).2.2⟩
  · exact ⟨.inl read, (Rule.check_sound checked).1, (Rule.check_sound checked).2.2⟩

/-- info: 'GreedyQueens.Command.verify_sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms verify_sound

end GreedyQueens.Command
