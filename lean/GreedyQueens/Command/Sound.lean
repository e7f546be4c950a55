import GreedyQueens.Command.Verify
import GreedyQueens.Invariant.Soundness
import GreedyQueens.Rule.Soundness
import GreedyQueens.Tiles.Soundness

/-! The checkers of all kinds are sound, as one theorem about a decoded value. Soundness.lean begins at the bytes. -/
namespace GreedyQueens.Command

/-- The certificate is the one in the decoded file, and the claim of its kind holds of it. -/
def Verified.Holds (value : Value) : Verified → Prop
  | .invariant c _ => readInvariant value = .ok c ∧ c.Claim
  | .rule c r => (readRule value = .ok c ∨ readAutomaton value = .ok c) ∧
    r.rule = c.rule ∧ Solves r.rule c.automaton r.constants
  | .tiles c r => readTiles value = .ok c ∧ r.rule = c.rule ∧ Tiles.Settles r.rule r.offsets

theorem mem_of_lookup {α : Type} {entries : List (String × α)} {key : String} {a : α}
    (found : entries.lookup key = some a) : (key, a) ∈ entries := by
  obtain ⟨_, _, listed, -⟩ := List.lookup_eq_some_iff.1 found
  simp [listed]

theorem checker_of_verify {value : Value} {verified : Verified} (h : verify value = .ok verified) :
    ∃ kind checker, readHeader value = .ok (kind, 1) ∧ (kind, checker) ∈ kinds ∧ checker value = .ok verified := by
  simp only [verify, bind_eq_ok] at h
  obtain ⟨⟨kind, version⟩, header, h⟩ := h
  split at h
  next => simp at h
  next checker found =>
    split at h
    next one => exact ⟨kind, checker, one ▸ header, mem_of_lookup found, h⟩
    next => simp at h

/-- If `verify` accepts a value, the claim of its kind holds. -/
theorem verify_sound {value : Value} {verified : Verified} (h : verify value = .ok verified) :
    verified.Holds value := by
  obtain ⟨_, _, -, listed, h⟩ := checker_of_verify h
  simp only [kinds, List.mem_cons, Prod.mk.injEq, List.not_mem_nil, or_false] at listed
  obtain ⟨-, rfl⟩ | ⟨-, rfl⟩ | ⟨-, rfl⟩ | ⟨-, rfl⟩ := listed
  all_goals
    simp only [verifyInvariant, verifyRule, verifyTiles, bind_eq_ok, pure_eq_ok] at h
    obtain ⟨c, read, r, checked, rfl⟩ := h
  · exact ⟨read, Invariant.sound checked⟩
  · exact ⟨.inr read, (Rule.check_sound checked).1, (Rule.check_sound checked).2.2⟩
  · exact ⟨.inl read, (Rule.check_sound checked).1, (Rule.check_sound checked).2.2⟩
  · exact ⟨read, Tiles.check_sound checked⟩

/-- info: 'GreedyQueens.Command.verify_sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in #print axioms verify_sound

end GreedyQueens.Command
